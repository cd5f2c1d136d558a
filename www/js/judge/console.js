// The console under the editor: the input box, and what the last run printed beside the right output.

import { button, changing, failureOf, message, output, soft, stack } from "../app/controls.js";
import { h, region, whenChanged } from "../app/dom.js";
import { complain } from "../app/notices.js";
import { update } from "../app/state.js";
import { words } from "../locales/words.js";
import { firstDifference } from "./cases/difference.js";
import { inputBox } from "./cases/input-box.js";
import { compilerOutput, errorOutput, figure, markedText } from "./cases/views.js";
import { currentProgram } from "./programs/current.js";
import { LANGUAGE_NAMES } from "./programs/languages.js";
import { ofRun } from "./recording/state.js";
import { RUN_LIMIT_MS } from "./run.js";
import { runtimeStatus } from "./runners/runner.js";
import { isCurrent, runOn, watchRun } from "./running.js";
import { progressView, task } from "./task.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Difference } from "./cases/difference.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Ran, RuntimeStatus } from "./runners/runner.js" */
/** @import { Run } from "./running.js" */

/** @param {() => Problem} problem */
export function consoleView(problem) {
  const isRunning = () => task.current?.kind === "run" && task.current.problem === problem();
  function content() {
    const run = runOn(problem());
    if (isRunning()) return progressView();
    return run ? resultView(run, problem()) : [runtimeNote()];
  }
  const result = region(h("div", { class: "stack result" }), () => [isRunning(), runOn(problem())], content);
  return h(
    "div",
    { class: "console" },
    inputBox(() => problem().input),
    stack(
      failureOf(() => task.error),
      result,
    ),
  );
}

/** What stands in the console before the first run. */
function runtimeNote() {
  const language = () => currentProgram().language;
  /** @type {RuntimeStatus | null} */
  let runtime = null;
  async function check() {
    const asked = language();
    // If this fails, a press of Run tries again and says what is wrong.
    const status = await runtimeStatus(asked).catch(() => null);
    if (asked === language()) runtime = status;
    update();
  }
  whenChanged(() => [language(), task.current], check);
  return changing(
    () => [runtime],
    () => {
      if (runtime?.state === "missing") return [message("warn", words.breakdown.runtimeMissing)];
      if (runtime?.state === "unsupported") return [message("warn", words.breakdown.runtimeUnsupported)];
      if (runtime?.state === "noJdk") return [message("warn", words.breakdown.noJdk)];
      const download = runtime?.state === "toDownload" && say.willDownload(LANGUAGE_NAMES[language()], runtime.bytes);
      return [soft(say.staysHere, " ", download)];
    },
  );
}

/** @type {(run: Run, problem: Problem) => Child[]} */
function resultView(run, problem) {
  const { outcome, input, right } = run;
  const isUnchanged = () => isCurrent(run, problem);
  /** @type {(tone: string, sentence: string, ...more: Child[]) => HTMLElement} */
  const summary = (tone, sentence, ...more) =>
    h(
      "div",
      { class: "summary", "data-tone": () => (isUnchanged() ? tone : null) },
      h("p", { role: "status" }, () => (isUnchanged() ? sentence : say.earlierRun(sentence))),
      ...more,
    );
  if (outcome.kind === "unsupported") return [message("warn", say.lacks(outcome.what))];
  if (outcome.kind === "compileError")
    return [summary("bad", say.headings.CE), withOutputMark(compilerOutput(say.error, outcome.message))];

  const { ran } = outcome;
  const expected = right.output;
  const difference = expected === null ? null : firstDifference(ran.output, expected);
  const { tone, sentence } = accountOf(ran, expected, difference);
  const printed = withOutputMark(output(say.output, ...markedText(ran.output, difference, "found")));
  // A crash's account often repeats the end of standard error.
  const errors = ran.stderr.includes(ran.errors.trim()) ? ran.stderr : `${ran.stderr}${ran.errors}`;
  return [
    summary(tone, sentence, watchButton(run, problem)),
    problem.views.runNote({ input, right, differs: difference !== null }),
    h(
      "div",
      { class: "outputs" },
      h("figure", {}, h("figcaption", { class: "soft" }, `${say.output} · ${say.took(ran.ms)}`), printed),
      expected !== null && figure(say.rightOutput, ...markedText(expected, difference, "expected")),
    ),
    ran.stdout !== ran.output && ran.stdout !== "" && figure(say.alsoPrinted, ...markedText(ran.stdout)),
    errors !== "" && errorOutput(say.standardError, errors),
  ];
}

/** @param {HTMLElement} element */
function withOutputMark(element) {
  element.dataset.output = "";
  return element;
}

/** Says what happened on this input alone, which is no verdict. @type {(ran: Ran, expected: string | null, difference: Difference | null) => { tone: string, sentence: string }} */
function accountOf({ ending, line }, expected, difference) {
  if (ending === "crashed") return { tone: "bad", sentence: say.crashed(line) };
  if (ending === "timedOut") return { tone: "bad", sentence: say.stoppedAfter(RUN_LIMIT_MS) };
  if (ending === "flooded") return { tone: "bad", sentence: say.stoppedFlood };
  if (expected === null) return { tone: "", sentence: say.ended };
  if (difference) return { tone: "warn", sentence: say.differsAt(difference.line + 1) };
  return { tone: "good", sentence: say.sameOutput };
}

/** @type {(run: Run, problem: Problem) => Child} */
function watchButton(run, problem) {
  const label = () => (ofRun.isBusy ? say.recording : say.watch);
  const attributes = {
    class: "small",
    hidden: () => !isCurrent(run, problem),
    usable: () => !ofRun.isBusy && !task.current,
  };
  return button(label, () => watchRun(run, problem).catch(complain), attributes);
}
