// What a worker can be asked to do. A worker serves one purpose, so its state lives here.

import { runOn } from "./cases.js";
import { unwrap } from "./failures.js";
import { tools } from "./modules.js";

/** @import { Game, Gif, Move, Puzzle, Recipe, Run } from "../../pkg/tools.js" */

export { answerCases, caseAt, readText } from "./cases.js";
export * from "./searching.js";

/** @type {(recipe: Recipe, seed: number) => Promise<Puzzle>} */
export const makePuzzle = async (recipe, seed) => unwrap((await tools()).makePuzzle(recipe, seed));

export const testInputs = async (/** @type {Game} */ game) => unwrap((await tools()).testInputs(game));

export const checkAnswers = async (/** @type {Run[]} */ runs) => unwrap((await tools()).checkAnswers(runs));

export const checkSource = async (/** @type {Parameters<typeof runOn>} */ ...run) =>
  checkAnswers([await runOn(...run)]);

/**
 * @param {Puzzle} puzzle
 * @param {Move[] | null} moves
 * @param {string} text
 */
export const comparePrints = async (puzzle, moves, text) => unwrap((await tools()).comparePrints(puzzle, moves, text));

/** @type {Gif} */
let gif;

/** @type {(width: number, height: number) => Promise<void>} */
export async function startGif(width, height) {
  gif = unwrap((await tools()).Gif.start(width, height));
}

/** @type {(rgba: Uint8Array, milliseconds: number) => null} */
export const addGifFrame = (rgba, milliseconds) => unwrap(gif.add(rgba, milliseconds));

export const finishGif = () => unwrap(gif.finish());
