// What a worker can be asked to do. A worker serves one purpose, so its state lives here.

import { Searcher, loadPart, unwrap } from "./engine.js";
import { runOn } from "./cases.js";

/** @import { Aim, Game, Move, Puzzle, Recipe, Run, Task } from "./engine.js" */
/** @import { Gif } from "../../pkg/tools.js" */

export { answerCases, caseAt, readText } from "./cases.js";

/** @type {Searcher} */
let searcher;

/** @type {(puzzle: Puzzle, moves: Move[], aim: Aim, memory: number) => void} */
export function joinSearch(puzzle, moves, aim, memory) {
  const next = unwrap(Searcher.start(puzzle, moves, aim, memory));
  searcher?.free();
  searcher = next;
}

export const runTask = (/** @type {Task} */ task) => unwrap(searcher.run(task));

async function tools() {
  const module = await loadPart(import("../../pkg/tools.js"));
  await loadPart(module.default());
  return module;
}

/** @type {(recipe: Recipe, seed: number) => Promise<Puzzle>} */
export const makePuzzle = async (recipe, seed) => unwrap((await tools()).makePuzzle(recipe, seed));

export const testInputs = async (/** @type {Game} */ game) => unwrap((await tools()).testInputs(game));

export const checkAnswers = async (/** @type {Run[]} */ runs) => unwrap((await tools()).checkAnswers(runs));

export const checkSource = (/** @type {Parameters<typeof runOn>} */ ...run) => checkAnswers([runOn(...run)]);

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
