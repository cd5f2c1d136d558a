// The body of a failing verdict: where and why, the counterexample with both answers, and one pair of boards.

import { button, changing, copyButton, message, row, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { show } from "../app/timeline.js";
import { gameOf } from "../engine/puzzle.js";
import { boardsOfCase } from "./cases/board-pair.js";
import { isOnShow } from "./cases/boards.js";
import { firstDifference } from "./cases/difference.js";
import { earlierBoardButton, openCounterexample } from "./cases/earlier-board.js";
import { focusInput, setInput } from "./cases/input-box.js";
import { hasKnownMistakes } from "./cases/known-mistakes.js";
import { besideTheRule, errorOutput, figure, markedText, suspectsView } from "./cases/views.js";
import { say as debuggerWords } from "./debugger/words.js";
import { lineButton } from "./editor/editor.js";
import { fixesView } from "./fix/view.js";
import { askForHints, failureToFix, holdsHints, lookForFixes } from "./judging.js";
import { locationView, recordedBoards, sendingView, watchButton } from "./recording/finding.js";
import { ofVerdict } from "./recording/state.js";
import { showPane } from "./screen/panes.js";
import { say } from "./words.js";

/** @import { Finding } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Failure, Problem, VerdictContext } from "./problem.js" */

/**
 * @param {Problem} problem
 * @param {Finding} finding
 * @param {VerdictContext} context
 * @returns {Child[]}
 */
export function failureView(problem, finding, { isOutdated, hint }) {
  const { fault, input } = finding;
  return [
    fault === "form" && h("p", {}, say.wrongForm),
    fault === "timeout" && h("p", {}, timeoutSentence(finding)),
    finding.hint && message("warn", say.hints[finding.hint]),
    finding.isOutsideLimits && message("warn", say.outsideLimits),
    showHintsButton(),
    hinted(() => [...whereView(finding, isOutdated), hint, ...whyView(finding)]),
    hinted(() => [testedFixes(problem, isOutdated)]),
    h(
      "div",
      { class: "counterexample" },
      figure(say.failingInput, ...markedText(input)),
      answersView(finding),
      hinted(() => [boardsView(finding)]),
    ),
    actions(finding),
    hinted(() => [sendingView(finding)]),
  ];
}

export const showHintsButton = () =>
  row(button(say.showHints, askForHints, { class: "small", hidden: () => !holdsHints() }));

/** @type {(problem: Problem, isOutdated: () => boolean) => Child} */
export const testedFixes = (problem, isOutdated) =>
  fixesView({ isOutdated, canSearch: () => failureToFix(problem) !== null, search: () => lookForFixes(problem) });

/** A part that follows the recording, and that the user may have held back. @param {() => Child[]} build */
const hinted = (build) =>
  changing(
    () => [holdsHints(), ofVerdict.analysis, ofVerdict.isBusy],
    () => (holdsHints() ? [] : build()),
  );

/** @param {Failure} failure */
export function timeoutSentence({ ran, limitMs, usualMs }) {
  if (ran.ending === "flooded") return say.flooded;
  return typeof usualMs === "number"
    ? `${say.stillRunning(limitMs)} ${say.usualTakes(usualMs)}`
    : say.stillRunning(limitMs);
}

/** @type {(finding: Finding, isOutdated: () => boolean) => Child[]} */
function whereView({ fault, ran }, isOutdated) {
  const line = ran.line ?? ofVerdict.suspectLines[0] ?? null;
  return [
    locationView(isOutdated),
    ofVerdict.recorded?.isChanged && message("warn", debuggerWords.changed),
    lineButton(line, isOutdated),
    fault === "crash" && ran.errors.trim() !== "" && errorOutput(say.error, ran.errors),
  ];
}

/** @type {(finding: Finding) => Child[]} */
function whyView({ suspects, always, fault, isUndecided, ran, cases, wrong }) {
  const isInOneCase = cases > 1 && !always && (fault === "answer" || fault === "crash");
  const inCase = isInOneCase && soft(say.inCase(wrong.case, cases, wrong.mayBeLater));
  if (suspects.length > 0) return [...suspectsView(suspects, null), inCase];
  if (always) return [h("p", {}, say.always[always])];
  if (!hasKnownMistakes(gameOf(wrong.puzzle))) return [inCase];
  // A line says more than this would.
  if (fault === "form" || ran.line !== null || ofVerdict.analysis?.finding?.lines.length) return [inCase];
  return [soft(isUndecided ? say.undecided : say.noSuspect), inCase];
}

/** @param {Failure} failure */
export function answersView({ expected, ran }, expectedLabel = say.rightAnswer) {
  const difference = ran.output.trim() ? firstDifference(ran.output, expected) : null;
  const nothing = h("span", { class: "soft" }, say.answers.missing);
  return h(
    "div",
    { class: "outputs" },
    figure(say.yourAnswer, ...(ran.output.trim() ? markedText(ran.output, difference, "found") : [nothing])),
    figure(expectedLabel, ...markedText(expected, difference, "expected")),
  );
}

/** The program's own board says most. Without it, the known mistake is played beside the right rule. @param {Finding} finding */
function boardsView({ suspects, wrong }) {
  if (ofVerdict.isBusy && !ofVerdict.analysis) return null;
  return recordedBoards() ?? (suspects.length === 1 ? besideTheRule(suspects[0], wrong) : boardsOfCase(wrong));
}

/** @param {Finding} finding */
function actions({ input, wrong }) {
  function useAsInput() {
    setInput(input);
    showPane("editor");
    focusInput();
  }
  const faultyStep = () => (holdsHints() ? undefined : ofVerdict.analysis?.finding?.steps[0]);
  function showOnBoard() {
    openCounterexample(wrong);
    const step = faultyStep();
    if (step) show({ step: step.id });
    showPane("board");
  }
  return row(
    button(say.useAsInput, useAsInput, { class: "small" }),
    copyButton(say.copyInput, () => input, { class: "small" }),
    watchButton(holdsHints),
    button(say.reopen, showOnBoard, { class: "small", hidden: () => isOnShow(wrong.puzzle) && !faultyStep() }),
    earlierBoardButton(),
  );
}
