// The stage in a saved file, with no Python behind it. Its position is kept in the address, after
// the #.

import { Stage } from "../stage.js";
import { positionIn, parametersOf } from "./links.js";
import { Pace } from "./pace.js";
import { printScenes } from "./printing.js";
/** @import {Lesson, Place, Scene} from "../types.js" */

const FIRST = { scene: 0, step: 0, beat: 0, pocket: false, checks: false, predict: false };

/** @type {(parent: HTMLElement, scene: Scene | Lesson, place: Place) => void} */
export function play(parent, scene, { position: saved }) {
  const stage = new Stage(parent, null);
  const pace = new Pace();
  const open = () => {
    const query = (location.hash || location.search).slice(1);
    stage.show(scene, (query && positionIn(query, { ...saved, ...FIRST })) || saved);
  };
  open();
  printScenes(stage);
  if (!/^(https?|file):$/.test(location.protocol)) return; // in a notebook it has no address
  addEventListener("hashchange", open);
  stage.onPosition = () =>
    pace.schedule(() =>
      pace.replace(null, `#${parametersOf(stage.position, stage.hasProbe).join("&")}`),
    );
}
