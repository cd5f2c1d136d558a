// How the lines of the visit end, which of them is best, and whether the player's wins.

import { replay, unwrap } from "../engine/engine.js";
import { countsCellsLeft, endingOf, followsRule } from "../engine/puzzle.js";
import { state } from "./state.js";
import { lineLabelled, startsWith } from "./lines.js";
import { isInGame, lineOnShow, visit } from "./visit.js";

/** @import { Move, Puzzle } from "../engine/engine.js" */
/** @import { Ending } from "../engine/puzzle.js" */
/** @import { Line } from "./lines.js" */

/** @type {WeakMap<Puzzle, Map<string, Ending | null>>} */
const outcomes = new WeakMap();

/** @type {(puzzle: Puzzle, lines: Line[]) => Line[]} Stored lines that do not fit the puzzle are left out. */
export const playableLines = (puzzle, lines) => lines.filter(({ moves }) => tryLine(puzzle, moves));

/** @type {(puzzle: Puzzle, moves: Move[]) => Ending | null} Null if the moves cannot be played. */
export function tryLine(puzzle, moves) {
  const known = outcomes.get(puzzle) ?? new Map();
  outcomes.set(puzzle, known);
  const key = JSON.stringify(moves);
  if (!known.has(key)) {
    const played = replay(puzzle, moves);
    known.set(key, played.ok ? endingOf(played.value) : null);
    if (played.ok) played.value.free();
  }
  return known.get(key);
}

/** @type {(puzzle: Puzzle, how: "ruleLine" | "greedyLine") => Move[]} A line that needs no search. */
export function lineBy(puzzle, how) {
  const start = unwrap(replay(puzzle));
  const line = start[how]();
  start.free();
  return line;
}

export const outcomeOf = (/** @type {Move[]} */ moves) => /** @type {Ending} */ (tryLine(visit.puzzle, moves));

/** The line of the puzzle's answer: the best one, or that of the problem's rule. */
export const bestLine = () => lineLabelled(visit.lines, "best");

export function bestOutcome() {
  const line = bestLine();
  return line && outcomeOf(line);
}

export const isProven = () => Boolean(state.proof?.proven);

/** @type {(start: Move[]) => Move[][]} The lines held that begin like this and reach an answer. */
export const answersThrough = (start) =>
  visit.lines.map(({ moves }) => moves).filter((moves) => startsWith(moves, start) && outcomeOf(moves).isComplete);

/** @type {(lines: (Move[] | null)[]) => Move[] | null} The earliest wins a tie. */
export function bestOf(lines) {
  let best = null;
  for (const line of lines) {
    if (line && (!best || outcomeOf(line).merit > outcomeOf(best).merit)) best = line;
  }
  return best;
}

/** Whether the line on show stops before an answer, does worse than the best one, or is not the problem's rule's. */
export function fallsShort() {
  const best = bestOutcome();
  if (!best || visit.tab === "build" || best === outcomeOf(lineOnShow())) return false;
  return followsRule(visit.puzzle) || !state.outcome.isComplete || state.outcome.merit < best.merit;
}

export const isPlayersTurn = () => state.outcome.status === "playing";

/** What the problem's rule scores. Null if the wall runs out under it. */
export function rulesScore() {
  const ruled = bestOutcome();
  return ruled && ruled.status !== "exhausted" ? ruled.totalScore : null;
}

/** It is known as soon as the last move is made, before its cascade has been seen. */
export function isWon() {
  if (state.answered?.puzzle === visit.puzzle) return true;
  const { status, left, totalScore } = state.outcome;
  if (!isInGame() || isPlayersTurn()) return false;
  if (followsRule(visit.puzzle)) return status === "over" && totalScore > (rulesScore() ?? Infinity);
  if (countsCellsLeft(visit.puzzle)) return left === 0 || (isProven() && left === bestOutcome()?.left);
  return status === "solved";
}

/** Won, or level with the problem's rule, which cannot always be beaten. */
export function isPassed() {
  const { status, totalScore } = state.outcome;
  return isWon() || (isInGame() && followsRule(visit.puzzle) && status === "over" && totalScore === rulesScore());
}
