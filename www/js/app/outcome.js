// Whether the player's line wins. It is known as soon as the last move is made, before its cascade has been seen.

import { countsCellsLeft, followsRule } from "../engine/puzzle.js";
import { bestOutcome, isProven } from "./results.js";
import { state } from "./state.js";
import { isInGame, visit } from "./visit.js";

export const isPlayersTurn = () => state.outcome.status === "playing";

/** What the problem's rule scores. Null if the wall runs out under it. */
export function rulesScore() {
  const ruled = bestOutcome();
  return ruled && ruled.status !== "exhausted" ? ruled.totalScore : null;
}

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
