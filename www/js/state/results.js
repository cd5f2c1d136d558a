// How the lines of the visit end, and which of them is best.

import { replay } from "../engine/engine.js";
import { compareOutcomes, isAnswer } from "./puzzle.js";
import { state } from "./state.js";
import { lineLabelled, linesOf, startsWith, treeOf } from "./tree.js";
import { lineOnShow, visit } from "./visit.js";

/** @import { Move, Outcome, Puzzle } from "../engine/engine.js" */
/** @import { Line, Tree } from "./tree.js" */

/** @type {WeakMap<Puzzle, Map<string, Outcome | null>>} */
const outcomes = new WeakMap();

/** @type {(puzzle: Puzzle, lines: Line[]) => Tree} Stored lines that do not fit the puzzle are left out. */
export const treeFor = (puzzle, lines) => treeOf(lines.filter(({ moves }) => tryLine(puzzle, moves)));

/** @type {(puzzle: Puzzle, moves: Move[]) => Outcome | null} Null if the moves cannot be played. */
export function tryLine(puzzle, moves) {
  const known = outcomes.get(puzzle) ?? new Map();
  outcomes.set(puzzle, known);
  const key = JSON.stringify(moves);
  if (!known.has(key)) {
    const played = replay(puzzle, moves);
    known.set(key, played.ok ? played.value.outcome : null);
    if (played.ok) played.value.free();
  }
  return known.get(key);
}

export const outcomeOf = (/** @type {Move[]} */ moves) => /** @type {Outcome} */ (tryLine(visit.puzzle, moves));

export function bestLine() {
  return lineLabelled(visit.tree, "best");
}

export function bestOutcome() {
  const line = bestLine();
  return line && outcomeOf(line);
}

export const isProven = () => Boolean(state.proof?.proven);

/** @type {(start: Move[]) => Move[][]} The lines held that begin like this and reach an answer. */
export const answersThrough = (start) =>
  linesOf(visit.tree)
    .map(({ moves }) => moves)
    .filter((moves) => startsWith(moves, start) && isAnswer(visit.puzzle, outcomeOf(moves)));

/** @type {(lines: (Move[] | null)[]) => Move[] | null} The earliest wins a tie. */
export const bestOf = (lines) =>
  lines.reduce(
    (best, line) =>
      line && (!best || compareOutcomes(visit.puzzle, outcomeOf(line), outcomeOf(best)) < 0) ? line : best,
    null,
  );

/** Whether the line on show stops before an answer, or does worse than the best one. */
export function fallsShort() {
  const best = bestOutcome();
  if (!best || visit.tab === "build" || best === outcomeOf(lineOnShow())) return false;
  return !isAnswer(visit.puzzle, state.outcome) || compareOutcomes(visit.puzzle, state.outcome, best) > 0;
}
