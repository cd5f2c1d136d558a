// New puzzles, made in a worker.

import { whileReading } from "../app/reading.js";
import { openScene, sceneOf } from "../app/session.js";
import { update } from "../app/state.js";
import { hasMoves } from "../engine/puzzle.js";
import { withRemote } from "../engine/remote.js";

/** @import { Puzzle, Recipe } from "../../pkg/engine.js" */

export const randomSeed = () => Math.floor(Math.random() * 1e6);

/** @type {(puzzle: Puzzle, recipe: Recipe, seed: number) => void} */
export function openMade(puzzle, recipe, seed) {
  openScene(hasMoves(puzzle) ? { ...sceneOf(puzzle), mode: "challenge" } : sceneOf(puzzle), { seed, recipe });
  update({ dialog: null });
}

/** It has the progress bar and the Cancel button of a slow paste. @param {Recipe} recipe */
export async function makeAnother(recipe) {
  const seed = randomSeed();
  const puzzle = await whileReading((signal) =>
    withRemote(signal, (remote) => remote.call("makePuzzle", recipe, seed)),
  );
  if (puzzle) openMade(puzzle, recipe, seed);
}
