// Written by `make types`, from the Python types. Their fields are explained there.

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
 * @property {Record<string, string>} attachments
 * @property {Record<number, string>} answers
 * @property {SavedWork | null} savedWork
 * @property {Showing | null} showing
 */

/**
 * @typedef {object} SavedWork
 * @property {string} state
 * @property {Record<string, string>} attachments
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
 * @property {FigureData} figure
 * @property {Card[]} before
 * @property {Card[]} after
 * @property {boolean} plays
 * @property {Story | null} throughout
 * @property {Record<string, string>} series
 * @property {RuleLine[]} rule
 * @property {Record<string, string>} terms
 * @property {Symbols} symbols
 * @property {Record<string, string>} replies
 * @property {Guess | null} guess
 * @property {number[]} perEpoch
 * @property {number | null} parting
 */

/**
 * @typedef {object} RunData
 * @property {PointsData} points
 * @property {Story} start
 * @property {string} title
 * @property {string} name
 * @property {Part[]} parts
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
 * @property {VisitsData | null} visits
 * @property {number | null} cycleStart
 * @property {UpdateStories[]} stories
 * @property {string} storyOf
 * @property {Story[][]} visitStories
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
 * @property {string[]} classSymbols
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

/** @typedef {"points" | "rings" | "w" | "boundary" | "evidence" | "plain" | "probe" | "shadow" | "diagram" | "weights" | "bias" | "score" | "answer" | "sum" | "product" | "best" | "separator" | "margin" | "radius" | "wall" | "circle" | "cap" | "chart"} Part */

/**
 * @typedef {object} VisitsData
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
 * @property {Part[]} parts
 * @property {number | null} point
 * @property {Vector | null} lift
 * @property {Vector | null} time
 * @property {Vector | null} runIndex
 * @property {"" | "converged" | "unfinished" | "impossible" | "compared"} outcome
 * @property {Offer[]} offers
 * @property {boolean} isUpdate
 * @property {number | null} glidesFrom
 * @property {Vector[] | null} probe
 * @property {string} lit
 * @property {Answer[]} answers
 * @property {string} link
 */

/** @typedef {number[]} Vector */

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
 * @property {Vector[]} points
 * @property {Vector | null} weights
 * @property {string} label
 */

/**
 * @typedef {object} PlanesData
 * @property {"planes"} kind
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
 * @property {"editor"} kind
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
 * @typedef {object} Limits
 * @property {number} low
 * @property {number} high
 * @property {boolean} isWhole
 * @property {number} step
 */

/**
 * @typedef {object} NeuronData
 * @property {Record<Part, string>} lines
 * @property {"neuron"} kind
 */

/**
 * @typedef {object} ProofData
 * @property {string} places
 * @property {string} labels
 * @property {string[]} axes
 * @property {boolean} isThePlane
 * @property {string} path
 * @property {Vector} direction
 * @property {Vector} nearest
 * @property {Vector} farthest
 * @property {number} firstWall
 * @property {number} firstLength
 * @property {number} margin
 * @property {number} radius
 * @property {number} limit
 * @property {number} eta
 * @property {string} caption
 * @property {"proof"} kind
 */

/**
 * @typedef {object} NetworkData
 * @property {string[]} names
 * @property {string} hidden
 * @property {string} output
 * @property {"network"} kind
 */

/**
 * @typedef {object} WeightsData
 * @property {Slider[]} sliders
 * @property {string} count
 * @property {Offer[]} offers
 * @property {string} title
 * @property {"weights"} kind
 */

/**
 * @typedef {object} Slider
 * @property {string} name
 * @property {string} label
 * @property {number} value
 * @property {number} low
 * @property {number} high
 * @property {Limits} limits
 */

/**
 * @typedef {object} RatesData
 * @property {Slider} slider
 * @property {string} title
 * @property {"rates"} kind
 */

/** @typedef {PlanesData | EditorData | NeuronData | ProofData | NetworkData | WeightsData | RatesData} FigureData */

/**
 * @typedef {object} RuleLine
 * @property {string} name
 * @property {string} html
 */

/**
 * @typedef {object} Symbols
 * @property {string} w
 * @property {string} b
 * @property {string} eta
 */

/**
 * @typedef {object} Guess
 * @property {number} step
 * @property {Vector | null} weights
 * @property {string} words
 * @property {number} run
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
 * @typedef {object} ItemData
 * @property {string} look
 * @property {string} label
 * @property {string} name
 * @property {number | string | boolean | string[] | null} value
 * @property {string[][]} choices
 * @property {Limits | null} limits
 * @property {ItemData[]} items
 */

/**
 * @typedef {object} Place
 * @property {Position} position
 * @property {number} cue
 * @property {boolean} animate
 * @property {boolean} asks
 */

/**
 * @typedef {object} Position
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

/** @typedef {(number | string | null)[]} Row */

/**
 * @typedef {{type: "Operated", name: string, value: unknown, gesture: number}
 *   | {type: "SentFile", name: string, size: number, content: string}
 *   | {type: "Opened", query: string, fragment: string}
 *   | {type: "Undone"}
 *   | {type: "Redone"}
 *   | {type: "DraggedStart", run: number, weights: number[], gesture: number}
 *   | {type: "Picked", run: number, rows: number[]}
 *   | {type: "Slid", slider: string, value: number, gesture: number}
 *   | {type: "Kept", what: string}
 *   | {type: "ChoseMark", eta: number, w: number[]}
 *   | {type: "ForgotStart"}
 *   | {type: "AllowedEpochs", epochs: number}
 *   | {type: "Edited", row: number, was: Row | null, now: Row | null, gesture: number}
 *   | {type: "Cleared"}} Request
 */

export {};
