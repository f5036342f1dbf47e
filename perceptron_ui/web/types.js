// What Python sends (see scene.py). Arrays of numbers arrive as base64 strings.

/** @typedef {number[]} Vector */
/** @typedef {{low: Vector, high: Vector}} Box */

/**
 * HTML with {fields} for the frame's numbers.
 * @typedef {{where: string, title: string, body: string, brief: string}} Story
 */

/**
 * @typedef {object} Shape
 * @property {"polygon" | "line" | "segment" | "marker"} kind
 * @property {string} style
 * @property {Vector[]} [points]
 * @property {Vector} [weights]
 * @property {string} [label]
 */

/**
 * @typedef {object} Ending
 * @property {string} kind
 * @property {string} html
 * @property {number} [moreEpochs]
 * @property {number} [pocket]
 * @property {string} [inPocket]
 * @property {string} [looping]
 */

/**
 * @typedef {object} RunData
 * @property {string} title
 * @property {string} data A digest of the points.
 * @property {number} size How many points the run learns from.
 * @property {number} drawn How many of `points` are drawn; the rest only take part in updates.
 * @property {number} dimension
 * @property {string} boundary "line", "plane" and so on.
 * @property {string[]} features
 * @property {string[]} symbols
 * @property {string[]} classes
 * @property {number} eta
 * @property {boolean} bias
 * @property {number | null} tieLabel The class predicted at z = 0.
 * @property {string} points
 * @property {string} labels
 * @property {string} rows
 * @property {string} states Each w, then b.
 * @property {string} updates The index in `points` of each update.
 * @property {string} epochs
 * @property {string} z Before and after each update.
 * @property {string} angles Before and after each update.
 * @property {string} misclassified
 * @property {string} wrong One bit for each drawn point in each state.
 * @property {Record<number, string>} tied The same bits for z = 0, in the states that have any.
 * @property {{order: string, first: string, counts: string} | null} visits
 * @property {number | null} cycleStart
 * @property {{told: Story, asked: Story}[]} stories
 * @property {string} storyOf
 * @property {Story} start
 * @property {Story[][]} checked By label, then by tie.
 * @property {Story} resting
 * @property {Ending | null} ending
 * @property {Shape[]} shapes Always drawn.
 * @property {Shape[]} evidence Drawn once the run has ended.
 * @property {boolean} steerable
 */

/**
 * @typedef {object} ChartData
 * @property {"curve" | "epochs"} kind
 * @property {string} caption
 * @property {string} values
 * @property {string | null} bound
 * @property {number} [top]
 */

/**
 * @typedef {object} Opening
 * @property {number} step Negative for the end.
 * @property {number} [beat]
 * @property {boolean} [checks]
 * @property {boolean} [predict]
 * @property {boolean} [animate]
 * @property {boolean} [scroll] Bring the stage into view.
 * @property {Vector} [probe]
 */

/** @typedef {{view: number, undo: boolean, redo: boolean, editable: boolean}} EditorData */

/**
 * @typedef {object} Scene
 * @property {string} id Changes when the runs do.
 * @property {string} title
 * @property {string} lead
 * @property {RunData[]} runs
 * @property {string} card
 * @property {ChartData[]} charts
 * @property {string} conclusion
 * @property {number | null} parting
 * @property {boolean} neuron
 * @property {EditorData | null} editor
 * @property {Opening} opening
 * @property {{link: string, session: string, handled: number, mostPicks: number, peek: boolean}?} server
 */

/**
 * A point as drawn. `index` is its place in the run, or −1 if the run has not seen it yet.
 * @typedef {{at: Vector, label: number, index: number}} Dot
 */

/**
 * What one run shows at one position of the player.
 * @typedef {object} Frame
 * @property {"start" | "update" | "check" | "ask" | "rest"} kind
 * @property {number} state
 * @property {number | null} point The one singled out.
 * @property {Story} story
 * @property {Record<string, number | Vector | string>} values
 * @property {boolean} ended
 */

export {};
