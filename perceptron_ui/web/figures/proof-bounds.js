// Where the proof's wall and circle are. The browser works this out itself, since it moves t on
// smoothly and past the end of the run. tests/cases holds it to perceptron/theory.py.

/** @import {ProofData} from "../types.js" */

/** @type {(data: ProofData, t: number) => {wall: number, circle: number}} After t updates. */
export const boundsAt = ({ firstWall, margin, firstLength, radius }, t) => ({
  wall: firstWall + t * margin,
  circle: Math.sqrt(firstLength ** 2 + t * radius ** 2),
});
