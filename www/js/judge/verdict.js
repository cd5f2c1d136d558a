// The Verdict pane: the progress of judging, and then what was found.

import { button, message, stack } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { compilerOutput } from "./cases/views.js";
import { lineButton } from "./editor/editor.js";
import { markOf } from "./judge-source.js";
import { isBeingJudged, isOutdated, verdictOn } from "./judging.js";
import { VERDICT_TONES } from "./programs/submissions.js";
import { progressView, task } from "./task.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Verdict } from "./judging.js" */
/** @import { Problem } from "./problem.js" */

/** @param {() => Problem} problem */
export function verdictPane(problem) {
  // It outlasts the views below, so that a screen reader reads each new verdict out.
  const announcement = h("p", { class: "for-readers", role: "status" }, () =>
    headingOf(verdictOn(problem()), problem()),
  );
  const shown = region(
    stack(),
    () => [verdictOn(problem())?.outcome, isBeingJudged(problem())],
    () => {
      const verdict = verdictOn(problem());
      if (verdict) return [verdictView(verdict, problem())];
      return isBeingJudged(problem()) ? [...progressView(), stopButton()] : [];
    },
  );
  return h("div", {}, announcement, shown);
}

/** For a narrow screen, where the toolbar's is out of sight. */
const stopButton = () => button(say.stop, () => task.current?.stop(), { class: "narrow-only" });

/** @type {(verdict: Verdict | null, problem: Problem) => string} */
function headingOf(verdict, { views }) {
  if (!verdict) return "";
  const conclusion = verdict.outcome.kind === "concluded" ? verdict.outcome.conclusion : null;
  if (conclusion?.untested?.kind === "stopped") return say.stopped;
  return (conclusion && views.heading?.(conclusion)) ?? say.headings[markOf(verdict)];
}

/** @type {(verdict: Verdict, problem: Problem) => HTMLElement} */
function verdictView(verdict, problem) {
  const mark = markOf(verdict);
  return h(
    "div",
    {
      class: "stack verdict",
      "data-tone": VERDICT_TONES[mark],
      "data-verdict": () => (isOutdated(verdict, problem) ? null : mark),
    },
    h(
      "div",
      { class: "verdict-heading" },
      h("h2", {}, headingOf(verdict, problem)),
      h(
        "p",
        { class: "soft", hidden: () => !isOutdated(verdict, problem) },
        problem.revision ? say.outdatedOrRevised : say.outdated,
      ),
    ),
    ...body(verdict, problem),
    editsView(verdict, problem),
  );
}

/** @type {(verdict: Verdict, problem: Problem) => Child[]} */
function body(verdict, problem) {
  const { outcome, readOutside } = verdict;
  if (outcome.kind === "unsupported") return [h("p", {}, say.lacks(outcome.what))];
  if (outcome.kind === "compileError")
    return [lineButton(outcome.line, () => isOutdated(verdict, problem)), compilerOutput(say.error, outcome.message)];
  return problem.views.conclusion(outcome.conclusion, {
    isOutdated: () => isOutdated(verdict, problem),
    hint: readOutside && message("warn", say.readOutside(readOutside.line, readOutside.index)),
    editLines: verdict.edits.map(({ line }) => line),
  });
}

/** What the page forgave, which is listed under every verdict. @type {(verdict: Verdict, problem: Problem) => Child} */
function editsView(verdict, problem) {
  if (verdict.edits.length === 0) return null;
  const items = verdict.edits.map(({ code, line, detail }) =>
    h(
      "li",
      { class: "stack", "data-edit": code },
      lineButton(line, () => isOutdated(verdict, problem)),
      h("p", {}, say.edits[code](detail)),
    ),
  );
  const title = markOf(verdict) !== "needs-edit" && h("h3", {}, say.editsTitle);
  return stack(title, h("ul", { class: "stack edits" }, ...items));
}
