// What a problem's file of words says in each language.
//
// A simulation has one file, ../simulations/NAME.js, which is found by its name. Its `en` and `ko` are `SimulationWords`.
// A game has a line in list.js and a file of `GameWords` here. It keeps its `GameDetails` in a second file, behind
// `importDetails`, so that a link's first picture does without them.

/** @import { MoveOption, Preview, Sentence, Step, Tally } from "../../engine/engine.js" */
/**
 * Text with blanks, written as for the engine's `say!`: `{day}`, `{count?cell|cells}` or `{heading:up|right|down|left}`.
 * @typedef {string} Template
 */
/** @typedef {[goal: string, rule: string]} Task The two halves of the sentence that says what a problem asks. */
/**
 * Each `Template` here but the `task` and the `sentences` has one number, `{value}`.
 * @typedef {object} SimulationWords
 * @property {Task} task Templates. `{0}`, `{1}` and so on are the input's numbers besides its board, and `{count}` counts them.
 * @property {Record<number, string>} cells The name of each cell of the alphabet, by value. 0 is "empty" unless named.
 * @property {Template} [amount] The name of a cell of the scale, such as "a fish of size {value}".
 * @property {string} [scale] What the scale measures, for the legend.
 * @property {string} round What a round is called, such as "Day". Its number follows.
 * @property {Template} count The running count as a whole phrase, such as "{value} cells cleaned".
 * @property {Template} answer What the answer is. It stands beside the answer's numbers, of which `{value}` is the first.
 * @property {string} [noAnswer] In place of `answer` when the answer is -1.
 * @property {Record<string, [title: string, line: string]>} examples By the engine's id.
 * @property {Statement} statement
 * @property {Record<string, Template>} [sentences] Every `say!` of the problem by its code: steps, explanations and
 *   broken promises. Korean only, since the engine gives the English.
 */
/**
 * @typedef {object} GameWords
 * @property {(text: string, value: number) => string} cell The name of a cell of a plain colour or value.
 * @property {(number: number | string) => string[]} rules Given the number of its rules, or its name.
 * @property {(number: number, rules: unknown) => Task} task Given the number of its rules, and those rules.
 * @property {(used: number, turns: number) => string} [earlyEnd] Why the game is over with turns to spare.
 * @property {(tally: Tally) => string} now What is counted as the steps go by: a whole phrase, with one number.
 * @property {(figure: number | null) => string} headline Stands beside the answer's figure, with a gap between them.
 * @property {(count: number) => string} [start] The sentence of the first step.
 * @property {(step: Step, nameOf: (value: number) => string) => string | undefined} [step] In place of the shared one.
 * @property {(size: number) => string} [whyGone] Why a cell of a group of this size goes.
 * @property {{ prompt: string, how: string, confirm: string, aim: (option: MoveOption, preview: Preview) => string }} [play]
 *   For a game that is played against the problem's rule.
 * @property {Record<string, [title: string, line: string]>} examples By the engine's id.
 * @property {{ translate: (sentence: Sentence) => string, scale?: string, round: string }} [simulation]
 * @property {Statement} [statement] A simulation's.
 */
/**
 * @typedef {object} GameDetails
 * @property {Statement} statement
 * @property {Record<string, string>} [mistakes] By the engine's id. Korean only, since the engine gives the English.
 * @property {Record<string, string | [one: string, several: string]>} [trace] A lesson's sentences by the engine's code,
 *   with `{name}` for each value. Korean only, too.
 */
/**
 * The Code tab and the problem's static page show this. It must be enough to solve from. The judge, its time and
 * memory, the samples (the first three examples that fit the judge) and the usual solution come from the engine.
 * @typedef {object} Statement
 * @property {string} [origin] Who set the problem first, if that is not its judge.
 * @property {Prose} rules Complete, with every tie-break, and with no hint of how to solve it.
 * @property {Prose} input
 * @property {Prose} output
 * @property {string[]} limits One bound or promise each, such as "1 ≤ N ≤ 20".
 * @property {Prose} approach How the usual solution works, and what it costs. It is folded away.
 * @property {Illustration} [illustration]
 */
/** @typedef {(string | string[])[]} Prose Plain text. A string is a paragraph, and an array is a numbered list. */
/**
 * @typedef {object} Illustration Some steps of an example, drawn under the rules.
 * @property {string} example Its id.
 * @property {number[]} steps
 */

/**
 * @typedef {object} GameModule
 * @property {GameWords} en
 * @property {GameWords} ko
 * @property {() => Promise<{ en: GameDetails, ko: GameDetails }>} [importDetails]
 */

export {};
