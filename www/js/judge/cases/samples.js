// A problem's samples: its first examples that the judge could set.

import { descriptionOf, examplesOf, fitsJudge, inputOf } from "../../engine/puzzle.js";

/** @import { Game } from "../../engine/engine.js" */

const MOST_SAMPLES = 3;

/** Whether one input of the judge holds several numbered cases. */
export const takesSeveralCases = (/** @type {Game} */ game) => descriptionOf(game).info.answer === "labelled";

/** @param {Game} game */
export function samplesOf(game) {
  const fitting = examplesOf(game).filter(({ puzzle }) => fitsJudge(puzzle));
  return fitting.slice(0, MOST_SAMPLES).map(({ id, puzzle }) => ({ id, puzzle, input: inputOf(puzzle) }));
}
