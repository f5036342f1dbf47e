// Where the proof's wall and circle are. The browser computes this itself, since it animates t
// between whole numbers and past the end of the run. A table in tests/cases checks that it agrees
// with perceptron/theory.py.

/** @import {ProofData} from "../types.js" */

/** @type {(data: ProofData, t: number) => {wall: number, circle: number}} After t updates. */
export const boundsAt = ({ firstWall, margin, firstLength, radius }, t) => ({
  wall: firstWall + t * margin,
  circle: Math.sqrt(firstLength ** 2 + t * radius ** 2),
});
