// What a check of pasted answers found: how many are wrong, and which mistake would explain them.

import { copyButton, message, row, smallButton, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { complain } from "../../app/notices.js";
import { textOfBoard } from "../../engine/puzzle.js";
import { boardsOfCase } from "../cases/board-pair.js";
import { answersView, besideTheRule, figure, hasKnownMistakes, suspectsView } from "../cases/views.js";
import { needsText, textGrids } from "./grids.js";
import { openNextInput, sheet } from "./state.js";
import { say } from "./words.js";

/** @import { Answer, Board, Puzzle, Run, Verdict, WrongCase } from "../../../pkg/engine.js" */
/** @import { Child } from "../../app/dom.js" */

/** A judge's whole input. */
const MOST_CASES_LISTED = 50;

/** @type {(verdict: Verdict) => Child[]} */
export function tallyView({ tally, wrong, wrongCases }) {
  const total = tally.right + tally.wrong + tally.missing;
  const hint = tally.hint && message("warn", say.hints[tally.hint]);
  if (!wrong && hint) return [message("bad", say.wrongForm), hint];
  if (!wrong) return [message("good", say.allRight(total))];
  return [
    message(
      "bad",
      say.tally(tally.wrong, tally.missing, total),
      total > 1 && ` ${say.smallestOpen(wrong.case, wrong.mayBeLater)}`,
    ),
    total > 1 && h("p", {}, say.failing(wrongCases.slice(0, MOST_CASES_LISTED), wrongCases.length)),
    hint,
    caseView(wrong),
    total > 1 && row(copyButton(say.copyCase, () => wrong.input)),
  ];
}

/** @type {(puzzle: Puzzle, answer: Answer) => string} */
function answerText(puzzle, answer) {
  if (answer.kind === "number") return `${answer.value}`;
  if (answer.kind === "numbers") return answer.values.join(" ");
  if (answer.kind === "board") return textOfBoard(puzzle, answer.board);
  return answer.kind === "text" ? answer.text : say.answers[answer.kind];
}

/** @param {WrongCase} wrong */
function caseView(wrong) {
  const { puzzle, found, expected, differing } = wrong;
  if (found.kind === "board" && expected.kind === "board" && needsText(puzzle.board)) {
    /** @type {[string, Board][]} */
    const boards = [
      [say.yourAnswer, found.board],
      [say.rightAnswer, expected.board],
    ];
    return textGrids(puzzle, boards, differing);
  }
  const answers = answersView(answerText(puzzle, found), answerText(puzzle, expected));
  return [answers, differing.length > 0 && boardsOfCase(wrong)];
}

/** @type {(cause: Verdict, run: Run) => Child} */
export function causeView({ wrong, suspects, next, partial }, run) {
  if (!wrong || !hasKnownMistakes(wrong.puzzle)) return null;
  const { earlier } = sheet();
  const isFromEarlierRun = wrong.run < earlier.length;
  const runNext = () => openNextInput(next ?? "", [...earlier, run]).catch(complain);
  return [
    earlier.length > 0 && h("p", {}, say.withEarlier(earlier.length)),
    suspects.length > 0 && isFromEarlierRun && [figure(say.input, wrong.input), caseView(wrong)],
    suspects.length > 0 ? suspectsView(suspects) : soft(next ? say.needsMore : say.noSuspect),
    suspects.length === 1 && besideTheRule(suspects[0], wrong),
    next !== null && row(smallButton(say.runNext, runNext)),
    partial && soft(say.partial),
  ];
}
