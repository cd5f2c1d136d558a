// Run and its console: the code in the editor on the text in the input box, and what it printed beside the right output.
// The result lasts as long as the tab.

import { changing, failureOf, later, message, smallButton, soft, stack } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { complain } from "../app/notices.js";
import { tabValue } from "../app/storage.js";
import { words } from "../locales/words.js";
import { firstDifference } from "./cases/difference.js";
import { inputBox, inputText } from "./cases/input-box.js";
import { errorOutput, figure, markedText, sideBySide } from "./cases/views.js";
import { currentProgram } from "./programs/current.js";
import { LANGUAGE_NAMES } from "./programs/languages.js";
import { ofRun } from "./recording/state.js";
import { watchRecording } from "./recording/watch.js";
import { say as recordingWords } from "./recording/words.js";
import { RUN_LIMIT_MS, runOnce } from "./run.js";
import { runtimeStatus } from "./runners/runner.js";
import { showPane } from "./screen/panes.js";
import { doTask, isUnderWay, progressView, task } from "./task.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Difference } from "./cases/difference.js" */
/** @import { Answer, Problem } from "./problem.js" */
/** @import { RanOnce, Source } from "./run.js" */
/** @import { Language, Ran, RuntimeStatus } from "./runners/runner.js" */
/** @typedef {RanOnce & { problem: string, revision?: string, program: Source, input: string, right: Answer }} Run */

/** @type {ReturnType<typeof tabValue<Run>>} */
const last = tabValue("run");

const runOn = (/** @type {Problem} */ { id }) => (last.value?.problem === id ? last.value : null);

/** The code on show, which is the starter until that is edited. @param {Problem} problem */
function shownCode(problem) {
  const { language, source } = currentProgram(problem.id);
  return { language, source: source || problem.starter(language) };
}

/** @type {(run: Run, problem: Problem) => boolean} */
function isSameCode({ program }, problem) {
  const { language, source } = shownCode(problem);
  return program.language === language && program.source === source;
}

/** The line of the editor at which the last run crashed, or did not compile. @param {Problem} problem */
export function failedLine(problem) {
  const run = runOn(problem);
  if (!run || !isSameCode(run, problem) || run.outcome.kind === "unsupported") return null;
  return run.outcome.kind === "ran" ? run.outcome.ran.line : run.outcome.line;
}

/** @param {Problem} problem */
export async function run(problem) {
  showPane("editor");
  if (task.current) return;
  const program = shownCode(problem);
  const input = inputText(problem.input);
  const revision = problem.revision?.();
  last.set(null);
  ofRun.drop();
  await doTask("run", problem, async (watch) => {
    const running = runOnce(program, problem.judge, input, watch);
    const [ran, right] = await Promise.all([running, problem.rightOutput(input, watch)]);
    if (ran && !watch.signal.aborted) last.set({ ...ran, problem: problem.id, revision, program, input, right });
  });
}

/** @param {Problem} problem */
export function consoleView(problem) {
  function content() {
    const run = runOn(problem);
    if (isUnderWay("run", problem)) return progressView();
    return run ? resultView(run, problem) : changing(() => [currentProgram().language, task.current], runtimeNote);
  }
  const result = region(
    h("div", { class: "stack result" }),
    () => [isUnderWay("run", problem), runOn(problem)],
    content,
  );
  const failure = failureOf(() => task.error);
  return h("div", { class: "console" }, inputBox(problem.input), stack(failure, result));
}

/** What stands in the console before the first run. @param {[Language, unknown]} keys */
function runtimeNote([language]) {
  /** @param {RuntimeStatus | null} runtime */
  function note(runtime) {
    if (runtime?.state === "missing") return message("warn", words.breakdown.runtimeMissing);
    if (runtime?.state === "unsupported") return message("warn", words.breakdown.runtimeUnsupported);
    if (runtime?.state === "noJdk") return message("warn", words.breakdown.noJdk);
    const download = runtime?.state === "toDownload" && say.willDownload(LANGUAGE_NAMES[language], runtime.bytes);
    return soft(say.staysHere, " ", download);
  }
  // If this fails, a press of Run tries again and says what is wrong.
  const asking = runtimeStatus(language).catch(() => null);
  return later(asking, note, note(null));
}

/** @type {(run: Run, problem: Problem) => Child} */
function resultView(run, problem) {
  const { outcome, input, right, revision } = run;
  const isCurrent = () =>
    isSameCode(run, problem) && input === inputText(problem.input) && revision === problem.revision?.();
  /** @type {(tone: string, sentence: string, action?: Child) => HTMLElement} */
  const summary = (tone, sentence, action) =>
    h(
      "div",
      { class: "row spread summary", "data-tone": () => (isCurrent() ? tone : null) },
      h("p", { role: "status" }, () => (isCurrent() ? sentence : say.earlierRun(sentence))),
      action,
    );
  if (outcome.kind === "unsupported") return message("warn", say.lacks(outcome.what));
  if (outcome.kind === "compileError")
    return [summary("bad", say.headings.CE), withDataOutput(errorOutput(say.error, outcome.message))];

  const { ran } = outcome;
  const expected = right.output;
  const difference = expected === null ? null : firstDifference(ran.output, expected);
  const { tone, sentence } = summaryOfRun(ran, expected, difference);
  const watch = smallButton(
    () => (ofRun.isBusy ? say.recording : recordingWords.watch),
    () => watchRun(run, ran, difference, problem).catch(complain),
    { hidden: () => !isCurrent(), usable: () => !ofRun.isBusy && !task.current },
  );
  // A crash's message often repeats the end of standard error.
  const errors = ran.stderr.includes(ran.errors.trim()) ? ran.stderr : `${ran.stderr}${ran.errors}`;
  return [
    summary(tone, sentence, watch),
    problem.views.runNote({ input, right, differs: difference !== null }),
    sideBySide(
      withDataOutput(figure(`${say.output} · ${say.took(ran.ms)}`, markedText(ran.output, difference, "found"))),
      expected !== null && figure(say.rightOutput, markedText(expected, difference, "expected")),
    ),
    ran.stdout !== ran.output && ran.stdout !== "" && figure(say.alsoPrinted, markedText(ran.stdout)),
    errors !== "" && errorOutput(say.standardError, errors),
  ];
}

/** Sets `data-output` on a figure's text, by which scripts find what the program printed. @param {HTMLElement} printed */
function withDataOutput(printed) {
  printed.lastElementChild?.setAttribute("data-output", "");
  return printed;
}

/** What happened on this one input. It is not a verdict. @type {(ran: Ran, expected: string | null, difference: Difference | null) => { tone: string, sentence: string }} */
function summaryOfRun({ ending, line }, expected, difference) {
  if (ending === "crashed") return { tone: "bad", sentence: say.crashed(line) };
  if (ending === "timedOut") return { tone: "bad", sentence: say.stoppedAfter(RUN_LIMIT_MS) };
  if (ending === "flooded") return { tone: "bad", sentence: say.stoppedFlood };
  if (expected === null) return { tone: "", sentence: say.ended };
  if (difference) return { tone: "warn", sentence: say.differsAt(difference.line + 1) };
  return { tone: "good", sentence: say.sameOutput };
}

/**
 * Records the run, and opens it on the board. Of several cases, it takes the first that differs.
 * @type {(run: Run, ran: Ran, difference: Difference | null, problem: Problem) => Promise<void>}
 */
async function watchRun(run, { ending, output, errors, ms, line }, difference, { puzzleOf }) {
  if (ending === "unsupported") return;
  const { program, io, input, right } = run;
  // With no right output there is nothing to compare with, but the program can still be stepped through.
  const puzzle = right.output !== null && puzzleOf ? await puzzleOf(input, difference?.line ?? 0) : null;
  const isRight = ending === "done" && puzzle !== null && !difference;
  const failure = isRight ? null : { input, cases: right.cases ?? 1, ran: { ending, output, errors, ms, line } };
  if (!ofRun.recorded) await ofRun.record({ ...program, io }, puzzle, failure);
  // Another run may have begun meanwhile.
  if (last.value === run) watchRecording(ofRun, 0);
}
