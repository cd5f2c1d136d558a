// What a problem's file of words, ../games/ID.js, says in each language. It exports `en` and `ko`, which are `GameWords`.
// A simulation's also has its statement and exports its `illustration`. A cascade game keeps those in
// ../game-details/ID.js, so that a link's first picture does without them.

/**
 * Text with blanks, written as for the engine's `say!`: `{day}`, `{count?cell|cells}` or `{heading:up|right|down|left}`.
 * @typedef {string} Template
 */
/**
 * @typedef {object} GameWords
 * @property {string} [title] In Korean, if it is not the judge's own title.
 * @property {[goal: Template, rule: Template]} task What the problem asks. A cascade game's one number is `{number}`.
 *   A simulation's numbers besides its board are `{0}`, `{1}` and so on, and `{count}` counts them.
 * @property {Record<number, string>} [cells] The names of cells, by value. 0 is "empty" unless named.
 * @property {Template} [cell] The name of any other cell, from its `{value}` or its `{text}` in an input.
 * @property {Template} count What is counted as the steps go by: a whole phrase, with one field of the step's `Tally`.
 * @property {Template} answer What the answer is. It stands beside the answer's numbers, of which `{value}` is the first.
 * @property {string} [noAnswer] In place of `answer` when the answer is -1.
 * @property {Record<string, [title: string, line: string]>} examples By the engine's id.
 *
 * Of a simulation:
 * @property {string} [round] What a round is called, such as "Day". Its number follows.
 * @property {string} [scale] What the scale measures, for the legend.
 * @property {Statement} [statement]
 * @property {Record<string, Template>} [sentences] Every `say!` of the problem by its code: steps, explanations and
 *   broken promises. Korean only, since the engine gives the English.
 *
 * Of a cascade game:
 * @property {Template[]} [rules] In short, with `{number}`.
 * @property {Record<string, Template | undefined>} [steps] Its own steps, and those that it words differently.
 *   board/sentences.js has their codes and values.
 * @property {Template} [whyGone] Why a cell of a group of `{size}` goes.
 * @property {Template} [earlyEnd] Why the game is over after `{used}` of its `{turns}`.
 * @property {{ prompt: string, how: string, confirm: string, aim: Template, aimForNothing?: Template }} [play]
 *   For a game that is played against the problem's rule.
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
 */
/** @typedef {(string | string[])[]} Prose Plain text. A string is a paragraph, and an array is a numbered list. */
/**
 * @typedef {object} Illustration Some steps of an example, drawn under the rules.
 * @property {string} example Its id.
 * @property {number[]} steps
 */

export {};
