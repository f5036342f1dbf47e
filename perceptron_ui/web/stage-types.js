// The types that only the browser has. Those that come from Python are in types.js.

/** @import {Card, FigureData, Part, PointsData, Request, Scene, Story, Vector} from "./types.js" */
/** @import {Binding} from "./input/keys.js" */
/** @import {LegendEntry} from "./plane/legend.js" */
/** @import {Player} from "./playback/player.js" */
/** @import {Run} from "./playback/run.js" */

/** @typedef {{low: Vector, high: Vector}} Box */

/** @typedef {Exclude<Request, {type: "Opened"}>} StageEvent */
/** @typedef {Request & {path: string}} SentEvent */
/** @typedef {SentEvent & {number: number}} Posted */

/**
 * The stage's way to Python.
 * @typedef {object} Host
 * @property {(event: StageEvent) => void} send
 * @property {(file: Blob, name: string) => Promise<void>} sendFile Pasted text has no name.
 * @property {() => StageEvent[]} pending What Python has not acknowledged yet.
 * @property {() => string} points The visitor's own points, packed, as Python last sent them.
 * @property {(link: string) => void} open
 */

/**
 * What the stage gives each figure.
 * @typedef {object} Shared
 * @property {Player} player
 * @property {Host | null} host Null where nothing can change the run, as in a saved file.
 * @property {() => void} onMove To be called when the figure has changed the position itself.
 */

/**
 * The picture of a scene. Each kind is a class in figures/, whose constructor takes a `Shared`.
 * @typedef {object} Figure
 * @property {HTMLElement} element
 * @property {(data: FigureData, runs: Run[], scene: Scene) => void} load
 * @property {(frames: Frame[], progress: number) => void} paint One frame for each run.
 * @property {(points: PointsData, boundary: string, data: FigureData) => LegendEntry[]} legend
 * @property {() => void} destroy
 * @property {Partial<Record<"top" | "middle" | "bottom", HTMLElement>>} [panel] Elements that it
 *   adds to the panel.
 * @property {(runs: Run[]) => string} [layout] A class for the stage, if the usual layout does not suit.
 * @property {Binding[]} [bindings] Its own keyboard shortcuts.
 * @property {Vector} [probe] A point that the visitor places, and that links hold.
 * @property {(event: StageEvent) => void} [onSent] Called before Python has answered an event.
 * @property {boolean} [hasUndo] Does it show an Undo button of its own?
 */

/**
 * A point as drawn. `index` is its place in the run, or −1 if the run has not seen it yet.
 * @typedef {{at: Vector, label: number, index: number}} Dot
 */

/** @typedef {{checks: boolean, predict: boolean}} Modes */

/**
 * What a position of the player stands for.
 * @typedef {object} Moment
 * @property {number} step
 * @property {Card | null} card
 * @property {number} visit How many points have been found right since the last update.
 * @property {boolean} asking
 */

/**
 * What one run shows at one position of the player.
 * @typedef {object} Frame
 * @property {"start" | "update" | "visit" | "ask" | "rest" | "card"} kind
 * @property {number} state
 * @property {number} from The state that a tween sets out from.
 * @property {number | null} point The one singled out.
 * @property {Story} story
 * @property {Record<string, number | Vector | string>} values For the story's fields.
 * @property {Part[]} parts What is drawn.
 * @property {Card | null} card
 * @property {Vector | null} [ghost] A wrong answer, to draw beside the right one.
 */

export {};
