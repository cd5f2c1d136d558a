// A worker's jobs for "I'll run it myself".

import { runOf } from "../../engine/cases.js";
import { unwrap } from "../../engine/failures.js";
import { engineModule } from "../../engine/modules.js";
import { gameOf } from "../../engine/puzzle.js";

/** @import { Board, Comparison, Input, Move, Puzzle, Run, Scene, Verdict } from "../../../pkg/engine.js" */
/** @import { OpenInput } from "../../engine/cases.js" */
/**
 * `verdict` is on this run alone. `cause` is on the earlier runs as well.
 * @typedef {{ run: Run, verdict: Verdict, cause: Verdict } | { comparison: Comparison }} Checked
 */

/**
 * Takes a text for answers or for debug prints, whichever it holds.
 * @param {{ open: OpenInput, puzzle: Puzzle, text: string, moves: Move[] | null, earlier: Run[] }} question
 * @returns {Promise<Checked>}
 */
export async function checkOutput({ open, puzzle, text, moves, earlier }) {
  const { checkAnswers, comparePrints, holdsPrints } = await engineModule();
  const run = await runOf(open, text);
  const answers = checkAnswers([run]);
  const answersManyCases = answers.ok && answers.value.tally.right + answers.value.tally.wrong > 1;
  if (!answersManyCases && unwrap(holdsPrints(puzzle, text)))
    return { comparison: unwrap(comparePrints(puzzle, moves, text)) };
  const verdict = unwrap(answers);
  return { run, verdict, cause: earlier.length > 0 ? unwrap(checkAnswers([...earlier, run])) : verdict };
}

/**
 * Whether a text that was pasted on the page is an output for the open input. "grids" is one that holds boards, which
 * the user could also have meant as a new input.
 * @param {{ open: OpenInput, puzzle: Puzzle, text: string }} question
 * @returns {Promise<"answers" | "grids" | "other">}
 */
export async function kindOfText({ open, puzzle, text }) {
  const { checkAnswers, comparePrints, holdsPrints, read } = await engineModule();
  const input = read(text, {});
  const cause = input.ok ? null : input.error.cause.code;
  if (cause === "severalGames" || (input.ok && (await hasHeader(input.value)))) return "other";

  const isNoInput = cause === "noBoard" || cause === "noHeader";
  const hasPrints = holdsPrints(puzzle, text);
  if (hasPrints.ok && hasPrints.value) {
    const comparison = comparePrints(puzzle, null, text);
    if (isNoInput || (comparison.ok && followsFrom(puzzle.board, comparison.value))) return "grids";
  }
  if (input.ok) return "other";

  const verdict = checkAnswers([await runOf(open, text)]);
  if (!verdict.ok) return "other";
  const { tally, wrong } = verdict.value;
  const hasAnswer = tally.right > 0 || ["number", "numbers", "board", "crash"].includes(wrong?.found.kind ?? "");
  // Numbers with no "#1" before them are in any faulty input too.
  const hasRightForm =
    tally.hint === null || tally.hint === "spacing" || (cause === "noBoard" && tally.hint !== "extraText");
  if (!hasAnswer || !hasRightForm) return "other";
  return cause === "noHeader" ? "grids" : "answers";
}

/** Whether an input is more than bare rows, which is all that a printed board is. @param {Input} input */
async function hasHeader(input) {
  const { boardText, judgeInput } = await engineModule();
  const { puzzle } = /** @type {Scene} */ (input.scene(0));
  const written = judgeInput(puzzle);
  const isRowsOnly = written.ok && written.value === unwrap(boardText(gameOf(puzzle), puzzle.board));
  return !isRowsOnly && !input.notes.some(({ remark }) => remark.code === "assumedSize");
}

/** Whether the first board that is not the start is mostly a later step's, and more so than the start's. @type {(start: Board, comparison: Comparison) => boolean} */
function followsFrom(start, { boards }) {
  const changes = (/** @type {Board} */ { cells }) => cells.filter((cell, at) => cell !== start.cells[at]).length;
  const first = boards.find(({ board }) => changes(board) > 0);
  if (!first) return false;
  const filled = first.board.cells.filter(Boolean).length;
  return first.differing.length < changes(first.board) && 2 * first.differing.length <= filled;
}

/** Whether a text is the right answer to a challenge, in whatever form. @type {(run: Run) => Promise<boolean>} */
export async function isRightAnswer(run) {
  const { tally } = unwrap((await engineModule()).checkAnswers([run]));
  return tally.right === 1;
}
