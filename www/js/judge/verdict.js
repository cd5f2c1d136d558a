// The Verdict pane: the progress of judging, and then what was found.

import { button, changing, message, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { words } from "../locales/words.js";
import { errorOutput } from "./cases/views.js";
import { lineButton } from "./editor/editor.js";
import { currentVerdict, verdictOn } from "./judging.js";
import { VERDICT_TONES } from "./programs/submissions.js";
import { markOf } from "./stress-test.js";
import { isUnderWay, progressView, task } from "./task.js";
import { say } from "./words.js";

/** @import { Untested } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Tested } from "./stress-test.js" */

/** @param {Problem} problem */
export function verdictPane(problem) {
  function content() {
    const verdict = verdictOn(problem);
    if (verdict) return verdictView(verdict, problem);
    // On a narrow screen, the toolbar's Stop is out of sight.
    const stop = button(words.stop, () => task.current?.stop(), { class: "narrow-only" });
    return isUnderWay("judge", problem) && [progressView(), stop];
  }
  return [
    // It outlasts the views below, so that a screen reader reads each new verdict out.
    h("p", { class: "for-readers", role: "status" }, () => headingOf(verdictOn(problem), problem)),
    changing(() => [verdictOn(problem)?.outcome, isUnderWay("judge", problem)], content),
  ];
}

/** @type {(verdict: Tested | null, problem: Problem) => string} */
function headingOf(verdict, { views }) {
  if (!verdict) return "";
  const conclusion = verdict.outcome.kind === "concluded" ? verdict.outcome.conclusion : null;
  if (conclusion?.untested?.kind === "stopped") return say.stopped;
  return (conclusion && views.heading?.(conclusion)) ?? say.headings[markOf(verdict)];
}

/** @type {(verdict: Tested, problem: Problem) => HTMLElement} */
function verdictView(verdict, problem) {
  const mark = markOf(verdict);
  const isOutdated = () => !currentVerdict(problem);
  const outdated = problem.revision ? say.outdatedOrRevised : say.outdated;
  return h(
    "div",
    { class: "stack verdict", "data-tone": VERDICT_TONES[mark], "data-verdict": () => (isOutdated() ? null : mark) },
    h(
      "div",
      { class: "row verdict-heading" },
      h("h2", {}, headingOf(verdict, problem)),
      h("p", { class: "soft", hidden: () => !isOutdated() }, outdated),
    ),
    body(verdict, problem, isOutdated),
    verdict.edits.length > 0 && editsView(verdict, isOutdated),
  );
}

/** @type {(verdict: Tested, problem: Problem, isOutdated: () => boolean) => Child} */
function body({ outcome, readOutside, edits }, problem, isOutdated) {
  if (outcome.kind === "unsupported") return h("p", {}, say.lacks(outcome.what));
  if (outcome.kind === "compileError")
    return [lineButton(outcome.line, isOutdated), errorOutput(say.error, outcome.message)];
  const hint = readOutside && message("warn", say.readOutside(readOutside.line, readOutside.index));
  return problem.views.conclusion(outcome.conclusion, { isOutdated, hint, editLines: edits.map(({ line }) => line) });
}

/** The edits that the real judge would need and this page did not. Every verdict lists them. @type {(verdict: Tested, isOutdated: () => boolean) => Child} */
function editsView(verdict, isOutdated) {
  const items = verdict.edits.map(({ code, line, detail }) =>
    h("li", { class: "stack", "data-edit": code }, lineButton(line, isOutdated), h("p", {}, say.edits[code](detail))),
  );
  const title = markOf(verdict) !== "needs-edit" && h("h3", {}, say.editsTitle);
  return stack(title, h("ul", { class: "stack" }, items));
}

/** @param {Untested} reason */
export function whyUntested(reason) {
  if (reason.kind === "skipped") return say.skipped(reason.limitMs);
  if (reason.kind === "slow") return say.overLimit(reason.ms, reason.limitMs);
  return say.untested[reason.kind];
}
