// The body of a failing verdict on any problem: where and why, tested fixes, and the counterexample with both answers.

import { changing, copyButton, message, row, smallButton } from "../app/controls.js";
import { h } from "../app/dom.js";
import { focusInput, setInput } from "./cases/input-box.js";
import { answersView, errorOutput, figure, markedText } from "./cases/views.js";
import { say as debuggerWords } from "./debugger/words.js";
import { lineButton } from "./editor/editor.js";
import { fixesView } from "./fix/view.js";
import { askForHints, failureToFix, faultyLines, holdsHints, lookForFixes } from "./judging.js";
import { watchButton } from "./recording/finding.js";
import { ofVerdict } from "./recording/state.js";
import { showPane } from "./screen/panes.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Failure, Problem, VerdictContext } from "./problem.js" */
/**
 * @typedef {object} Parts What the problem adds. Those that are functions are hints.
 * @property {Child} notes
 * @property {() => Child} where Above the faulty line.
 * @property {() => Child} [why] Below it.
 * @property {string} [inputLabel]
 * @property {string} [expectedLabel]
 * @property {() => Child} [boards] Under the answers.
 * @property {Child} [actions]
 */

/** A part that is built again when the recording is ready, and is left out while hints are held back. @param {() => Child} build */
export const asHint = (build) =>
  changing(
    () => [holdsHints(), ofVerdict.isBusy],
    ([isHeldBack]) => !isHeldBack && build(),
  );

/** @type {(problem: Problem, failure: Failure, context: VerdictContext, parts: Parts) => Child} */
export function failureView(problem, failure, { isOutdated, hint }, parts) {
  const { fault, input, expected, ran } = failure;
  const fixes = { isOutdated, canSearch: () => failureToFix(problem) !== null, search: () => lookForFixes(problem) };
  function useAsInput() {
    setInput(input, problem.input);
    showPane("editor");
    focusInput();
  }
  return [
    fault === "timeout" && h("p", {}, timeoutSentence(failure)),
    parts.notes,
    row(smallButton(say.showHints, askForHints, { hidden: () => !holdsHints() })),
    asHint(() => [
      parts.where(),
      ofVerdict.recorded?.isChanged && message("warn", debuggerWords.changed),
      lineButton(faultyLines(failure)[0] ?? null, isOutdated),
      fault === "crash" && ran.errors.trim() !== "" && errorOutput(say.error, ran.errors),
      hint,
      parts.why?.(),
      fixesView(fixes),
    ]),
    h(
      "div",
      { class: "counterexample" },
      figure(parts.inputLabel ?? say.failingInput, markedText(input)),
      answersView(ran.output, expected, parts.expectedLabel),
      parts.boards && asHint(parts.boards),
    ),
    row(
      smallButton(say.useAsInput, useAsInput),
      copyButton(say.copyInput, () => input),
      watchButton(holdsHints),
      parts.actions,
    ),
  ];
}

/** @param {Failure} failure */
function timeoutSentence({ ran, limitMs, usualMs }) {
  if (ran.ending === "flooded") return say.flooded;
  return [say.stillRunning(limitMs), typeof usualMs === "number" && ` ${say.usualTakes(usualMs)}`];
}
