// The stage in a saved file, with no Python behind it.

import { Stage } from "../stage.js";
/** @import {Place, Scene} from "../types.js" */

/** @type {(parent: HTMLElement, scene: Scene, place: Place) => void} */
export function play(parent, scene, place) {
  new Stage(parent, null).show(scene, place.frame);
}
