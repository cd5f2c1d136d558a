// Which boards of a set are done, and how.

import { h, whenChanged } from "../app/dom.js";
import { bestLine, isPassed, isPlayersTurn, isProven } from "../app/results.js";
import { state, update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { isAtEnd, lastIndex } from "../app/timeline.js";
import { fragmentOfPuzzle, isInGame, visit } from "../app/visit.js";
import { hasMoves, isSolvable } from "../engine/puzzle.js";
import { say } from "./words.js";

/** @import { Puzzle } from "../engine/engine.js" */
/**
 * @typedef {object} Mark Release 1.1 stored neither field.
 * @property {"solved" | "solvedAfterAnswer" | "watched"} [how]
 * @property {string} [answer] The moves or the answer that solved it, if they are short.
 */

const LONGEST_ANSWER_KEPT = 40;

/** A link is too slow to write on every refresh. @type {WeakMap<Puzzle, string>} */
const ids = new WeakMap();

/** A link ends in its checksum. So a mark belongs to the puzzle, whichever set it is in. @param {Puzzle} puzzle */
export function idOf(puzzle) {
  const id = ids.get(puzzle) ?? fragmentOfPuzzle(puzzle).slice(-16);
  ids.set(puzzle, id);
  return id;
}

export const markOf = (/** @type {Puzzle} */ puzzle) => /** @type {Mark | null} */ (load(`done:${idOf(puzzle)}`));
export const isDone = (/** @type {Puzzle} */ puzzle) => markOf(puzzle) !== null;

/** @param {() => Puzzle} puzzle */
export const doneBadge = (puzzle) => h("span", { class: "badge good", hidden: () => !isDone(puzzle()) }, say.done);

/** A challenge is done when it is passed, a game with no goal when it ends, and a replay at its end. */
function isFinished() {
  const { puzzle, set, tab, isSealed } = visit;
  if (state.dialog === "set" || tab === "build") return false;
  if (isPassed()) return true;
  if (isInGame()) return !isSolvable(puzzle) && !isPlayersTurn();
  if (isSealed || (set?.isChallenge && hasMoves(puzzle))) return false;
  // A replay with no steps is finished at once, unless it has none only because the solver is still searching.
  const needsNoMove = !isSolvable(puzzle) || (isProven() && !bestLine()?.length);
  return isAtEnd() || (lastIndex() === 0 && needsNoMove);
}

/** @returns {Mark} */
function markNow() {
  if (!isPassed()) return isInGame() ? {} : { how: "watched" };
  const hasSeenAnswer = !visit.isSealed || load(`seen:${idOf(visit.puzzle)}`) !== null;
  const answer = (isInGame() ? visit.path.join(" ") : (state.answered?.text ?? "")).trim().replace(/\s+/g, " ");
  return {
    how: hasSeenAnswer ? "solvedAfterAnswer" : "solved",
    answer: answer.length <= LONGEST_ANSWER_KEPT ? answer : "",
  };
}

export function markDoneWhenFinished() {
  whenChanged(
    () => [visit.puzzle, isFinished()],
    () => {
      if (!isFinished()) return;
      const earlier = markOf(visit.puzzle);
      const improves = !earlier || (isPassed() && earlier.how !== "solved");
      if (improves) save(`done:${idOf(visit.puzzle)}`, markNow());
      update();
    },
  );
  // A challenge is sealed again each time that it opens, so having seen its answer must be stored.
  whenChanged(
    () => [visit.puzzle, visit.isSealed],
    () => visit.set?.isChallenge && !visit.isSealed && save(`seen:${idOf(visit.puzzle)}`, {}),
  );
}
