// What a worker can be asked to do. A worker serves one purpose, so its state lives here.

import { Searcher, loadPart, read, replay, solve, unwrap } from "./engine.js";

/** @import { Aim, Game, Input, Move, Puzzle, ReadOptions, Recipe, Run, Scene, Task } from "./engine.js" */
/** @import { Gif } from "../../pkg/tools.js" */

/** @type {Searcher} */
let searcher;

/** @type {(puzzle: Puzzle, moves: Move[], aim: Aim, memory: number) => void} */
export function joinSearch(puzzle, moves, aim, memory) {
  const next = unwrap(Searcher.start(puzzle, moves, aim, memory));
  searcher?.free();
  searcher = next;
}

export const runTask = (/** @type {Task} */ task) => unwrap(searcher.run(task));

const BATCH_MS = 100;
/** @type {Input} */
let cases;

/** @type {(data: string | Uint8Array, options: ReadOptions) => void} */
export function loadCases(data, options) {
  cases = unwrap(read(data, options));
}

/** The judge's output for the cases from `first` on, as many as a moment allows. */
export function answerCases(/** @type {number} */ first) {
  const deadline = performance.now() + BATCH_MS;
  const answers = [];
  for (let index = first; index < cases.length && (index === first || performance.now() < deadline); index++) {
    const { puzzle } = /** @type {Scene} */ (cases.scene(index));
    const best = unwrap(replay(puzzle, "bricks" in puzzle.rules ? (unwrap(solve(puzzle)).line ?? []) : []));
    answers.push(best.judgeOutput(index + 1));
    best.free();
  }
  return answers;
}

async function tools() {
  const module = await loadPart(import("../../pkg/tools.js"));
  await loadPart(module.default());
  return module;
}

/** @type {(recipe: Recipe, seed: number) => Promise<Puzzle>} */
export const makePuzzle = async (recipe, seed) => unwrap((await tools()).makePuzzle(recipe, seed));

export const testInputs = async (/** @type {Game} */ game) => unwrap((await tools()).testInputs(game));

export const checkAnswers = async (/** @type {Run[]} */ runs) => unwrap((await tools()).checkAnswers(runs));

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
