// What a frame shows part of the way through its tween, the animation that leads into it.
// `progress` goes from 0 to 1.

import { clamp, eased } from "../plane/geometry.js";
/** @import {Frame} from "../stage-types.js" */
/** @import {Card, Vector} from "../types.js" */

/** The share of an update's tween that singles out the point, before w moves. */
export const SINGLING_OUT = 0.25;

/**
 * The value on the way from `span[0]` to `span[1]`, or null without a span.
 * @type {(span: Vector | null | undefined, progress: number) => number | null}
 */
export const along = (span, progress) =>
  span ? span[0] + (span[1] - span[0]) * eased(progress) : null;

/**
 * The state on show. During a tween, it is a fraction between two states.
 * @type {(frame: Frame, progress: number) => number}
 */
export function timeOf({ kind, from, state, card }, progress) {
  const waited = kind === "update" ? (progress - SINGLING_OUT) / (1 - SINGLING_OUT) : progress;
  const share = eased(clamp(waited, 0, 1));
  return along(card?.time, progress) ?? (share < 1 ? from + (state - from) * share : state);
}

/** @param {Card | null} card */
export const isSlow = (card) =>
  Boolean(card && (card.lift || card.time || card.runIndex || card.glidesFrom !== null));

/** @param {Card | null} card */
export const moves = (card) => isSlow(card) || Boolean(card && (card.isUpdate || card.probe));
