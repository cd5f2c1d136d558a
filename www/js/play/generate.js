// New puzzles, made in a worker.

import { runWithProgress } from "../app/job.js";
import { openScene, sceneOf } from "../app/session.js";
import { update } from "../app/state.js";
import { hasMoves } from "../engine/puzzle.js";

/** @import { Puzzle, Recipe } from "../../pkg/engine.js" */

export const randomSeed = () => Math.floor(Math.random() * 1e6);

/** @type {(puzzle: Puzzle, recipe: Recipe, seed: number) => void} */
export function openGenerated(puzzle, recipe, seed) {
  openScene(sceneOf(puzzle, hasMoves(puzzle) ? "challenge" : "replay"), { seed, recipe });
  update({ dialog: null });
}

/** It has the progress bar and the Cancel button of a slow paste. @param {Recipe} recipe */
export async function makeAnother(recipe) {
  const seed = randomSeed();
  const puzzle = await runWithProgress((remote) => remote.call("makePuzzle", recipe, seed));
  if (puzzle) openGenerated(puzzle, recipe, seed);
}
