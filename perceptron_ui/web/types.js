// What Python sends. The comments on each field are in scenes/payload.py and session/messages.py,
// and tests/ui/test_payload.py holds these types to those.

/** @typedef {number[]} Vector */
/** @typedef {{low: Vector, high: Vector}} Box */

/**
 * @typedef {object} SiteReply
 * @property {Reply} reply
 * @property {ItemData[]} below
 */

/**
 * @typedef {object} Reply
 * @property {string} session
 * @property {number} serial
 * @property {number} handled
 * @property {Record<string, string>} parts
 * @property {Record<number, string>} answers
 * @property {Keepsake | null} keepsake
 * @property {Showing | null} showing
 */

/**
 * @typedef {object} Keepsake
 * @property {string} state
 * @property {Record<string, string>} parts
 * @property {number} width
 * @property {string} heading
 * @property {string[]} classes
 * @property {Record<string, number>} untouched
 */

/**
 * @typedef {object} Showing
 * @property {Scene | Lesson} scene
 * @property {ItemData[]} controls
 * @property {Place} place
 * @property {Notice[]} notices
 * @property {LinkData} link
 * @property {boolean} showsOwn
 * @property {boolean} peek
 */

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} lead
 * @property {RunData[]} runs
 * @property {Card[]} before
 * @property {Card[]} after
 * @property {boolean} plays
 * @property {Story | null} throughout
 * @property {Record<string, string>} series
 * @property {RuleLine[]} rule
 * @property {Record<string, string>} terms
 * @property {Record<string, string>} replies
 * @property {Guess | null} guess
 * @property {number[]} perEpoch
 * @property {number | null} parting
 * @property {boolean} neuron
 * @property {Squeeze | null} squeeze
 * @property {Network | null} network
 * @property {Explorer | null} explorer
 * @property {EditorData | null} editor
 */

/**
 * @typedef {object} RunData
 * @property {PointsData} points
 * @property {Story} start
 * @property {string} title
 * @property {string} name
 * @property {string[]} parts
 * @property {string} boundary
 * @property {number} eta
 * @property {boolean} bias
 * @property {boolean} learnsBias
 * @property {number | null} tieLabel
 * @property {string} states
 * @property {string} updates
 * @property {string} epochs
 * @property {string} z
 * @property {string} angles
 * @property {string} misclassified
 * @property {string} wrong
 * @property {Record<number, string>} tied
 * @property {Checks | null} checks
 * @property {number | null} cycleStart
 * @property {UpdateStories[]} stories
 * @property {string} storyOf
 * @property {Story[][]} checked
 * @property {Story} resting
 * @property {Card | null} pocket
 * @property {Shape[]} shapes
 * @property {Shape[]} evidence
 * @property {number} mostPicks
 * @property {boolean} steerable
 */

/**
 * @typedef {object} PointsData
 * @property {string} digest
 * @property {number} size
 * @property {number} drawn
 * @property {number} dimension
 * @property {string[]} features
 * @property {string[]} symbols
 * @property {string[]} classes
 * @property {string} places
 * @property {string} labels
 * @property {string} rows
 */

/**
 * @typedef {object} Story
 * @property {string} where
 * @property {string} title
 * @property {string} body
 * @property {string} brief
 * @property {string} line
 */

/**
 * @typedef {object} Checks
 * @property {string} order
 * @property {string} first
 * @property {string} counts
 */

/**
 * @typedef {object} UpdateStories
 * @property {Story} told
 * @property {Story} asked
 */

/**
 * @typedef {object} Card
 * @property {Story} story
 * @property {number} state
 * @property {string[]} parts
 * @property {number | null} point
 * @property {number[] | null} dial
 * @property {"" | "converged" | "unfinished" | "impossible" | "compared"} outcome
 * @property {Offer[]} offers
 * @property {boolean} isUpdate
 * @property {number | null} glidesFrom
 * @property {number[][] | null} probe
 * @property {string} lit
 * @property {Answer[]} answers
 * @property {string} link
 */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {"pocket" | "end" | "AllowedEpochs" | "ForgotStart" | "Kept"} does
 * @property {number | string} value
 */

/**
 * @typedef {object} Answer
 * @property {string} label
 * @property {boolean} isRight
 * @property {string} why
 */

/**
 * @typedef {object} Shape
 * @property {"polygon" | "line" | "marker" | "dots"} kind
 * @property {string} style
 * @property {number[][]} points
 * @property {number[] | null} weights
 * @property {string} label
 */

/**
 * @typedef {object} RuleLine
 * @property {string} name
 * @property {string} html
 */

/**
 * @typedef {object} Guess
 * @property {number} step
 * @property {number[] | null} weights
 * @property {string} words
 * @property {number} run
 */

/**
 * @typedef {object} Squeeze
 * @property {string} places
 * @property {string} labels
 * @property {string[]} axes
 * @property {boolean} isThePlane
 * @property {string} path
 * @property {number[]} direction
 * @property {number[]} nearest
 * @property {number[]} farthest
 * @property {number} firstWall
 * @property {number} firstLength
 * @property {number} margin
 * @property {number} radius
 * @property {number} limit
 * @property {number} eta
 */

/**
 * @typedef {object} Network
 * @property {string[]} names
 * @property {string} hidden
 * @property {string} output
 */

/**
 * @typedef {object} Explorer
 * @property {Dial[]} dials
 * @property {string} count
 * @property {Offer[]} offers
 * @property {boolean} hasPlane
 * @property {boolean} flips
 */

/**
 * @typedef {object} Dial
 * @property {string} name
 * @property {string} label
 * @property {number} value
 * @property {number} low
 * @property {number} high
 * @property {Limits} limits
 */

/**
 * @typedef {object} Limits
 * @property {number} low
 * @property {number} high
 * @property {boolean} isWhole
 * @property {number} step
 */

/**
 * @typedef {object} EditorData
 * @property {string} origin
 * @property {boolean} undo
 * @property {boolean} redo
 * @property {boolean} editable
 * @property {boolean} typeable
 * @property {number} mostRows
 * @property {string[]} features
 * @property {string[]} classes
 * @property {boolean} areNamed
 * @property {UnfinishedRow[]} unfinished
 * @property {Limits} limits
 * @property {number} mostBytes
 * @property {string[]} reloaders
 */

/**
 * @typedef {object} UnfinishedRow
 * @property {number} at
 * @property {(number | null)[]} values
 * @property {string} label
 * @property {string} problem
 * @property {boolean} isSlip
 */

/**
 * @typedef {object} Lesson
 * @property {string[]} chapters
 * @property {LessonScene[]} scenes
 * @property {Record<string, string>} terms
 * @property {string} title
 */

/**
 * @typedef {object} LessonScene
 * @property {number} chapter
 * @property {Scene} scene
 */

/**
 * @typedef {object} Place
 * @property {FrameData} frame
 * @property {number} cue
 * @property {boolean} animate
 * @property {boolean} asks
 */

/**
 * @typedef {object} FrameData
 * @property {number} scene
 * @property {number} step
 * @property {number} beat
 * @property {boolean} pocket
 * @property {boolean} checks
 * @property {boolean} predict
 * @property {number[]} probe
 */

/**
 * @typedef {object} Notice
 * @property {string} page
 * @property {string} text
 * @property {boolean} undo
 * @property {string} button
 */

/**
 * @typedef {object} LinkData
 * @property {string} path
 * @property {string} query
 * @property {string} fragment
 * @property {boolean} isWhole
 */

/**
 * @typedef {object} ItemData
 * @property {string} look
 * @property {string} label
 * @property {string} name
 * @property {number | string | boolean | string[] | null} value
 * @property {string[][]} choices
 * @property {Limits | null} limits
 * @property {ItemData[]} items
 */

// What goes back; see session/requests.py.

/**
 * Features, with null for an empty cell; and then the class, as 0 or 1 or as typed text.
 * @typedef {(number | string | null)[]} Row
 */

/**
 * @typedef {{type: "Edited", row: number, was: Row?, now: Row?, gesture: number}
 *   | {type: "DraggedStart", run: number, weights: Vector, gesture: number}
 *   | {type: "Picked", run: number, rows: number[]}
 *   | {type: "Slid", dial: string, value: number, gesture: number}
 *   | {type: "Kept", what: string}
 *   | {type: "ChoseMark", eta: number, w: Vector}
 *   | {type: "Operated", name: string, value: ItemData["value"], gesture: number}
 *   | {type: "SentFile", name: string, size: number, content: string}
 *   | {type: "AllowedEpochs", epochs: number}
 *   | {type: "Undone" | "Redone" | "Cleared" | "ForgotStart"}} StageEvent
 */

/** @typedef {(StageEvent | {type: "Opened", query: string, fragment: string}) & {path: string}} SentEvent */
/** @typedef {SentEvent & {number: number}} Posted */

/**
 * The stage's way to Python.
 * @typedef {object} Host
 * @property {(event: StageEvent) => void} send
 * @property {(file: Blob, name: string) => Promise<void>} sendFile Pasted text has no name.
 * @property {() => StageEvent[]} pending What Python has not acknowledged yet.
 * @property {() => string} points The visitor's own, packed, as Python last sent them.
 * @property {(link: string) => void} open
 */

// What the stage makes of it all.

/**
 * A point as drawn. `index` is its place in the run, or −1 if the run has not seen it yet.
 * @typedef {{at: Vector, label: number, index: number}} Dot
 */

/** @typedef {{checks: boolean, predict: boolean}} Modes */

/**
 * What a position of the player stands for. `check` counts the points found right since the update.
 * @typedef {{step: number, card: Card | null, check: number, asking: boolean}} Moment
 */

/**
 * What one run shows at one position of the player.
 * @typedef {object} Frame
 * @property {"start" | "update" | "check" | "ask" | "rest" | "card"} kind
 * @property {number} state
 * @property {number | null} point The one singled out.
 * @property {Story} story
 * @property {Record<string, number | Vector | string>} values
 * @property {string[]} parts What is drawn.
 * @property {Vector | null} dial
 * @property {number} from The state that a tween sets out from.
 * @property {Vector[] | null} probe
 * @property {Vector | null} [ghost] A wrong answer, to draw beside the right one.
 */

export {};
