// The stage in a saved file, with no Python behind it.

import { Stage } from "../stage.js";
import { printScenes } from "./printing.js";
/** @import {Lesson, Place, Scene} from "../types.js" */

/** @type {(parent: HTMLElement, scene: Scene | Lesson, place: Place) => void} */
export function play(parent, scene, place) {
  const stage = new Stage(parent, null);
  stage.show(scene, place.frame);
  printScenes(stage);
}
