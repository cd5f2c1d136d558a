// The body of the verdict on one of the engine's problems, whose boards, limits and common mistakes we know.

import { message, row, smallButton, soft } from "../app/controls.js";
import { follow, h } from "../app/dom.js";
import { state } from "../app/state.js";
import { show } from "../app/timeline.js";
import { boardsOfCase } from "./cases/board-pair.js";
import { isOnShow, markCells } from "./cases/boards.js";
import { earlierBoardButton, openCounterexample } from "./cases/earlier-board.js";
import { besideTheRule, hasKnownMistakes, suspectsView } from "./cases/views.js";
import { asHint, failureView } from "./failure.js";
import { holdsHints } from "./judging.js";
import { sendPassButton } from "./programs/pane.js";
import { locationView, recordedBoards } from "./recording/finding.js";
import { sendingView } from "./recording/send.js";
import { ofVerdict } from "./recording/state.js";
import { showPane } from "./screen/panes.js";
import { whyUntested } from "./verdict.js";
import { say } from "./words.js";

/** @import { Conclusion, Finding, WrongCase } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Problem, VerdictContext } from "./problem.js" */

/** A pass, or why it is none. @type {(conclusion: Conclusion<Finding>, editLines: number[]) => Child} */
export function noFailureView({ score, untested, timing }, editLines) {
  if (untested) return h("p", {}, score.passed > 0 && `${say.noFailureIn(score.passed)} `, whyUntested(untested));
  const slowness = timing?.isSlow && message("warn", say.slow(Math.floor(timing.ms / Math.max(timing.usualMs, 1))));
  if (editLines.length > 0) return [h("p", {}, say.needsEdit(editLines)), slowness];
  return [
    h("p", {}, say.passed(score.passed), " ", say.notTheJudge),
    slowness,
    soft(timing ? say.timed(timing.inputs, timing.ms, timing.usualMs) : say.notTimed),
    row(sendPassButton()),
  ];
}

/** @type {(problem: Problem, finding: Finding, context: VerdictContext) => Child} */
export function failedView(problem, finding, context) {
  follow(
    () => state.replay,
    () => markCells(finding.wrong),
  );
  const failure = failureView(problem, finding, context, {
    notes: [
      finding.fault === "form" && h("p", {}, say.wrongForm),
      finding.hint && message("warn", say.hints[finding.hint]),
      finding.isOutsideLimits && message("warn", say.outsideLimits),
    ],
    where: () => locationView(context.isOutdated),
    why: () => [mistakeView(finding), caseNote(finding)],
    boards: () => boardsView(finding),
    actions: [showOnBoardButton(finding.wrong), earlierBoardButton()],
  });
  return [failure, asHint(() => sendingView(finding))];
}

/** @param {Finding} finding */
function mistakeView({ suspects, always, fault, isUndecided, ran, wrong }) {
  if (suspects.length > 0) return suspectsView(suspects);
  if (always) return h("p", {}, say.always[always]);
  const isExplained = fault === "form" || ran.line !== null || ofVerdict.finding.lines.length;
  return !isExplained && hasKnownMistakes(wrong.puzzle) && soft(isUndecided ? say.undecided : say.noSuspect);
}

/** @param {Finding} finding */
function caseNote({ cases, always, fault, wrong }) {
  const isInOneCase = cases > 1 && !always && (fault === "answer" || fault === "crash");
  return isInOneCase && soft(say.inCase(wrong.case, cases, wrong.mayBeLater));
}

/** The program's own board says most. Without it, the known mistake is played beside the right rule. @param {Finding} finding */
function boardsView({ suspects, wrong }) {
  if (ofVerdict.isBusy) return null;
  return recordedBoards() ?? (suspects.length === 1 ? besideTheRule(suspects[0], wrong) : boardsOfCase(wrong));
}

/** @param {WrongCase} wrong */
function showOnBoardButton(wrong) {
  const faultyStep = () => (holdsHints() ? undefined : ofVerdict.finding.steps[0]);
  function showOnBoard() {
    openCounterexample(wrong);
    const step = faultyStep();
    if (step) show({ step: step.id });
    showPane("board");
  }
  return smallButton(say.reopen, showOnBoard, { hidden: () => isOnShow(wrong.puzzle) && !faultyStep() });
}
