// Turn pointer events on a plane into clicks and drags, offered to each tool in turn.

import { distance } from "../plane/geometry.js";
/** @import {Vector} from "../types.js" */

const DRAG_PIXELS = 4;
/** A finger that goes further than this has swiped, not tapped. */
const TAP_PIXELS = 12;

/** While one of these is open, a press on a plane only closes it. */
const MENUS = ".play-bar details[open], [aria-haspopup][aria-expanded=true]";

let lastGesture = Date.now(); // later than any from before a reload

/** A number for all the moves of one drag to share, so that they are undone together. */
export const newGesture = () => ++lastGesture;

/**
 * @typedef {object} Drag
 * @property {(pixel: Vector) => void} move
 * @property {() => void} [end]
 * @property {boolean} [yields] True for a drag that can start anywhere on the plane. A finger that
 *   starts by moving up or down then scrolls the page instead.
 */

/**
 * @typedef {object} Tool
 * @property {(pixel: Vector, slack: number) => Drag | null} [grab] What a drag from here does.
 * @property {(pixel: Vector, slack: number, event: PointerEvent) => boolean} [click] Returns
 *   whether the tool used the click.
 * @property {(pixel: Vector | null) => void} [hover]
 */

/**
 * @param {HTMLElement} plane
 * @param {Tool[]} tools
 */
export function listen(plane, tools) {
  /** @type {{id: number, from: Vector, drag: Drag?, moved: boolean, swiped: boolean} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const locate = (event) => {
    const { left, top } = plane.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @param {PointerEvent} event */
  const slack = (event) => (event.pointerType === "touch" ? 12 : 2);
  /** @type {(pixel: Vector, event: PointerEvent) => Drag | null} */
  const grab = (pixel, event) =>
    tools.reduce(
      (/** @type {Drag?} */ drag, tool) => drag ?? tool.grab?.(pixel, slack(event)) ?? null,
      null,
    );
  /** @param {Vector?} pixel */
  const hover = (pixel) => tools.forEach((tool) => tool.hover?.(pixel));

  plane.onpointerdown = (event) => {
    if (press || event.button !== 0 || document.querySelector(MENUS)) return;
    const from = locate(event);
    press = { id: event.pointerId, from, drag: grab(from, event), moved: false, swiped: false };
    if (event.isTrusted) plane.setPointerCapture(event.pointerId);
  };
  // The style sheet lets a finger scroll the page, unless it has come down on something to drag.
  /** @param {TouchEvent} event */
  const hold = (event) => {
    if (press?.drag && !press.drag.yields && event.cancelable) event.preventDefault();
  };
  plane.addEventListener("touchstart", hold, { passive: false });
  plane.onpointermove = (event) => {
    const pixel = locate(event);
    if (!press) {
      plane.style.cursor = grab(pixel, event) ? "grab" : "";
      return hover(pixel);
    }
    if (event.pointerId !== press.id) return;
    const gone = distance(pixel, press.from);
    if (event.pointerType !== "mouse" && gone > TAP_PIXELS) press.swiped = true;
    if (!press.drag) return;
    if (gone > DRAG_PIXELS) press.moved = true;
    if (!press.moved) return;
    hover(null);
    press.drag.move(pixel);
  };
  plane.onpointerup = plane.onpointercancel = (event) => {
    if (event.pointerId !== press?.id) return;
    const { from, drag, moved, swiped } = press;
    press = null;
    if (moved) return drag?.end?.();
    if (swiped || event.type !== "pointerup") return;
    hover(event.pointerType === "touch" ? from : null);
    tools.some((tool) => tool.click?.(from, slack(event), event));
  };
  plane.onpointerleave = (event) => event.pointerType === "touch" || hover(null);
}

/**
 * The way an arrow key points on screen, if the key is one.
 * @param {KeyboardEvent} event
 * @returns {Vector | undefined}
 */
export const arrowOf = ({ key }) =>
  ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] })[key];
