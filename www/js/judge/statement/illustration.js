// The steps of an example that a statement shows its rules by.

import { examples, replay, unwrap } from "../../engine/engine.js";
import { infoOf } from "../../engine/puzzle.js";
import { lineBy } from "../../app/results.js";
import { stepSentence } from "../../board/sentences.js";
import { statementOf } from "../../locales/game-details.js";

/** @import { Board, Game, Step } from "../../engine/engine.js" */

/** @param {Game} game */
export function illustration(game) {
  const { example, steps } = statementOf(game).illustration;
  const [{ puzzle }] = examples().filter(({ id }) => id === example);
  const moves = lineBy(puzzle, infoOf(puzzle).solving === "rule" ? "ruleLine" : "greedyLine");
  const played = unwrap(replay(puzzle, moves));
  const moments = steps.map((index) => ({
    board: /** @type {Board} */ (played.boardAt(index)),
    marks: played.marks(index),
    sentence: stepSentence(puzzle, moves, /** @type {Step} */ (played.step(index))),
  }));
  played.free();
  return { puzzle, moments };
}
