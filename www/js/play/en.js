// The words of the Play tab, in English.

import { counted } from "../locales/helpers/format.js";

/** @import { OfNumber, OfNumbers } from "../locales/helpers/format.js" */

export const en = {
  prompt: "Pick a column to drop a marble.",
  howShots: "Point at a column to see what would break. Click, or lift your finger, to shoot.",
  howPairs: "Point or tap to aim, and click or tap again to drop. A right click or ↑ turns the pair.",
  aimShot: /** @type {OfNumbers} */ ((col, count) => `Column ${col} breaks ${counted(count, "brick")}.`),
  /** @type {(placement: string) => string} */
  hinted: (placement) => `Hint, ${placement}`,
  column: /** @type {OfNumber} */ ((col) => `Column ${col}:`),
  /** @type {(left: number, isProven: boolean) => string} */
  columnValue: (left, isProven) =>
    isProven ? `The best from there leaves ${left}.` : `The best found from there leaves ${left}; not proven.`,
  valuesExplained:
    "Each number is the fewest bricks that you can end with by shooting there. ≤ means that fewer may be possible.",
  excessExplained: /** @type {OfNumber} */ (
    (fewest) =>
      `How many more than ${fewest} bricks each column ends with, at best. ≤ means that fewer may be possible.`
  ),
  cellsLeft: /** @type {OfNumber} */ ((left) => `brick${left === 1 ? "" : "s"}`),
  /** @type {(moves: number, most: number | null) => string} */
  yourScore: (moves, most) => `scored in ${most ? `${moves} of ${counted(most, "turn")}` : counted(moves, "move")}`,
  rulesScore: /** @type {OfNumber} */ ((score) => `The problem's rule scores ${score.toLocaleString("en")}`),
  /** @type {(score: number, rule: number | null) => string} */
  againstRule(score, rule) {
    if (rule === null) return `You scored ${score}.`;
    if (score === rule) return `You scored ${score}, the same as the problem's rule.`;
    return score > rule
      ? `You scored ${score}, and beat the problem's rule by ${score - rule}!`
      : `You scored ${score}, and the problem's rule ${rule}.`;
  },
  beatRule: "Beat the rule!",
  /** @type {(move: string) => string} */
  byRule: (move) => `${move} The problem's rule takes this one.`,
  ruleFromHere: "Follow the problem's rule from here",
  angle: "Change the angle",
  shotsLeft: /** @type {OfNumber} */ ((shots) => `${counted(shots, "shot")} left`),
  /** @type {(left: number, isProven: boolean) => string} */
  target: (left, isProven) => (isProven ? `The best possible is ${left}` : `The best found so far is ${left}`),
  left: "Move left",
  right: "Move right",
  turnBack: "Turn it the other way",
  turn: "Turn the pair",
  drop: "Drop",
  hint: "Hint",
  solveFromHere: "Solve from here",
  restart: "Start over",
  again: "Try again",
  another: "Another puzzle",
  next: "Next",
  solved: "Solved!",
  solvedIn: /** @type {OfNumber} */ ((moves) => `Solved in ${counted(moves, "move")}!`),
  cleared: "You cleared the board!",
  optimal: /** @type {OfNumber} */ ((left) => `${left} left. Nobody can do better!`),
  couldBe: /** @type {OfNumbers} */ ((left, best) => `${left} left, but ${best} is possible.`),
  ended: /** @type {OfNumber} */ ((left) => `${left} left. Nothing better has been found.`),
  dead: "The middle column is full. Undo, or try again.",
  outOfPairs: "There are no pairs left.",
  deadEnd: "There is no solution from here. Undo a move.",
  unsolvable: "This puzzle has no solution.",
  notProven: "These are the best moves found before the search stopped. Better ones may exist.",
};
