// How far along its motion a frame is, when its tween has come this far.

import { clamp, eased } from "../plane/geometry.js";
/** @import {Card, Frame} from "../types.js" */

/** The share of an update's tween that singles out the point, before w moves. */
export const SINGLING_OUT = 0.25;

/** @type {(frame: Frame, progress: number) => number} The state on show, between whole ones too. */
export function timeOf({ kind, from, state }, progress) {
  const waited = kind === "update" ? (progress - SINGLING_OUT) / (1 - SINGLING_OUT) : progress;
  const share = eased(clamp(waited, 0, 1));
  return share < 1 ? from + (state - from) * share : state;
}

/** @type {(frame: Frame, progress: number) => number | null} */
export const dialOf = ({ dial }, progress) =>
  dial && dial[0] + (dial[1] - dial[0]) * eased(progress);

/** @param {Card | null} card */
export const isSlow = (card) => Boolean(card && (card.dial || card.glidesFrom !== null));

/** @param {Card | null} card */
export const moves = (card) => isSlow(card) || Boolean(card && (card.isUpdate || card.probe));
