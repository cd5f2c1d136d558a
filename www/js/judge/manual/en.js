// The words of "I'll run it myself", in English.

import { abridged, counted } from "../../locales/helpers/format.js";
import { en as cases } from "../cases/en.js";

/** @import { OfMoves, OfNumber, OfNumbers } from "../../locales/helpers/format.js" */

const kindOf = /** @type {OfMoves} */ ((moves) => (typeof moves[0] === "number" ? "shots" : "moves"));
const lines = (/** @type {number[]} */ numbers) => `line${numbers.length > 1 ? "s" : ""} ${abridged(numbers, ", ")}`;

export const en = {
  ...cases,
  title: "I'll run it myself, and paste the output",
  noJudgeInput: "To check an output, open a board with the problem's own size and rules, and not a challenge.",
  runOpenInput: /** @type {OfNumber} */ (
    (cases) =>
      `Run your program, in any language, on the ${cases > 1 ? `${cases} open cases` : "open board"}, and paste what it prints.`
  ),
  runUnchanged: "Run the same program, unchanged, on the board that is open now.",
  testInput: "Open a test input",
  yourOutput: "What it printed",
  outputKinds: "Answers, debug prints or an error, as the console shows them",
  check: "Check",
  allRight: /** @type {OfNumber} */ (
    (total) => (total === 1 ? "The answer is right." : `All ${total} answers are right.`)
  ),
  /** @type {(wrong: number, missing: number, total: number) => string} */
  tally(wrong, missing, total) {
    if (total === 1) return wrong ? "The answer is wrong." : "This output has no answer in it.";
    const counts = [wrong && `${wrong} wrong`, missing && `${missing} missing`];
    return `Of ${total} answers: ${counts.filter(Boolean).join(", ")}.`;
  },
  /** @type {(number: number, mayBeLater: boolean) => string} */
  smallestOpen: (number, mayBeLater) =>
    mayBeLater
      ? `Your output stops at case ${number}, which the board now shows. The cause may be in a later case.`
      : `The board now shows case ${number}, the smallest that fails.`,
  /** @type {(listed: number[], count: number) => string} */
  failing: (listed, count) =>
    `Failing case${count > 1 ? "s" : ""}: ${listed.join(", ")}${count > listed.length ? ` and ${count - listed.length} more` : ""}`,
  copyCase: "Copy the failing input",
  withEarlier: /** @type {OfNumber} */ (
    (runs) => `Together with your ${counted(runs, "earlier run")}, if the program is the same:`
  ),
  needsMore: "This output is not enough to tell what the mistake is. Run your program on one more input.",
  runNext: "Open that input",
  oneLine:
    "Make your program play one fixed sequence of shots. Boards printed during its search mix different sequences, so they cannot be compared.",
  yourPrints: "Your debug output",
  shots: "Columns that you shot, counted from 0",
  inferred: "guessed if left empty",
  /** @type {(line: number, step: number | null, places: string[], count: number) => string} */
  firstDifference: (line, step, places, count) =>
    `The board at line ${line} is the first to differ. It is closest to ${step === null ? "the board after one of the possible moves" : `step ${step}`}, and differs at ${places.join(" ")}${count > places.length ? ` and ${count - places.length} more` : ""}.`,
  allMatch: /** @type {OfNumber} */ ((count) => `Every printed board matches a step (${counted(count, "board")}).`),
  endsEarly: /** @type {OfNumbers} */ (
    (count, step) =>
      `Every printed board matches a step (${counted(count, "board")}), but they end before step ${step}.`
  ),
  skips: /** @type {OfNumbers} */ (
    (line, step) =>
      `The board at line ${line} skips step ${step}. The program does too much at once, or does not print every round.`
  ),
  /** @type {(at: number[]) => string} */
  unread: (at) => `Something like a board at ${lines(at)} could not be read, and was not compared.`,
  /** @type {(at: number[]) => string} */
  passedOver: (at) => `The grid at ${lines(at)} looks like a visited array, so it was not compared.`,
  underShots: /** @type {OfMoves} */ ((moves) => `Compared using the ${kindOf(moves)} ${abridged(moves, ", ")}.`),
  /** @type {(quirks: string[]) => string} */
  readAs: (quirks) => `Your boards were read this way: ${quirks.join(", ")}.`,
  layouts: {
    transposed: "each line is a column",
    bottomUp: "the bottom row comes first",
    margin: "row or column 0 is unused",
    numbered: "colours are numbers",
    rowNumbers: "each row starts with its number",
    marked: "removed cells are marked",
  },
  /** @type {(line: number, step: number | null) => string} */
  printed: (line, step) => (step === null ? `Line ${line}` : `Line ${line} → step ${step}`),
  same: "same",
  differs: /** @type {OfNumber} */ ((count) => `${counted(count, "cell")} wrong`),
  ourStep: (/** @type {number | null} */ step) => (step === null ? "Correct board" : `Step ${step}`),
  yourPrint: "What you printed",

  partial: "Some cases were too large to check for common mistakes.",
  debugNotKept: "The browser could not store what you pasted, so a reload would lose it.",
};
