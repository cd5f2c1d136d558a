// What a statement says and shows, both in the Problem pane and on the problem's static page.

import { lineBy } from "../../app/results.js";
import { stepSentence } from "../../board/sentences.js";
import { examples, replay, unwrap } from "../../engine/engine.js";
import { descriptionOf, followsRule } from "../../engine/puzzle.js";
import { statementOf } from "../../locales/game-details.js";
import { sourceName } from "../../locales/titles.js";
import { say } from "./words.js";

/** @import { Board, Game, Step } from "../../engine/engine.js" */

/** @param {Game} game */
export function judgeOf(game) {
  const { address, number, seconds, megabytes } = descriptionOf(game).source;
  const limits = [seconds && say.time(seconds), megabytes && say.memory(megabytes)].filter(Boolean);
  return {
    limits: limits.join(" · ") || say.noLimits,
    label: say.atJudge(sourceName(game)),
    href: address.replace("{number}", `${number}`),
  };
}

/** The steps of an example that show the rules. @param {Game} game */
export function illustration(game) {
  const { example, steps } = statementOf(game).illustration;
  const [{ puzzle }] = examples().filter(({ id }) => id === example);
  const moves = lineBy(puzzle, followsRule(puzzle) ? "ruleLine" : "greedyLine");
  const played = unwrap(replay(puzzle, moves));
  const moments = steps.map((index) => ({
    board: /** @type {Board} */ (played.boardAt(index)),
    marks: played.marks(index),
    sentence: stepSentence(puzzle, moves, /** @type {Step} */ (played.step(index))),
  }));
  played.free();
  return { puzzle, moments };
}
