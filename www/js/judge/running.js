// Run: the code in the editor on the text in the input box. Its result lasts as long as the tab.

import { complain } from "../app/notices.js";
import { update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { firstDifference } from "./cases/difference.js";
import { inputText } from "./cases/input-box.js";
import { currentProgram } from "./programs/current.js";
import { ofRun } from "./recording/state.js";
import { watchRecording } from "./recording/watch.js";
import { runOnce } from "./run.js";
import { showPane } from "./screen/panes.js";
import { doTask, task } from "./task.js";

/** @import { Answer, Problem } from "./problem.js" */
/** @import { RanOnce, Source } from "./run.js" */
/** @typedef {RanOnce & { problem: string, revision?: string, program: Source, input: string, right: Answer }} Run */

let lastRun = /** @type {Run | null} */ (load("run", "sessionStorage"));

/** @param {Run | null} next */
function setRun(next) {
  lastRun = next;
  update();
  save("run", null, "sessionStorage");
  if (lastRun) save("run", { ...lastRun, version: 1 }, "sessionStorage");
}

export const runOn = (/** @type {Problem} */ { id }) => (lastRun?.problem === id ? lastRun : null);

/** The code on show, which is the starter until that is edited. @param {Problem} problem */
function shownCode(problem) {
  const { language, source } = currentProgram(problem.id);
  return { language, source: source || problem.starter(language) };
}

/** Whether the code and the input are still those that ran. @type {(run: Run, problem: Problem) => boolean} */
export const isCurrent = (run, problem) =>
  isSameCode(run, problem) && run.input === inputText(problem.input) && run.revision === problem.revision?.();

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
  setRun(null);
  ofRun.drop();
  await doTask("run", problem, async (watch) => {
    // It rejects when the run is stopped, which is no failure.
    const answering = problem.rightOutput(input, watch).catch((error) => {
      if (!watch.signal.aborted) throw error;
    });
    const [ran, right] = await Promise.all([runOnce(program, problem.judge, input, watch), answering]);
    if (ran && right) setRun({ ...ran, problem: problem.id, revision, program, input, right });
  });
}

/**
 * Records the run, and opens it on the board. Of several cases, it takes the first that differs.
 * @param {Run} run
 * @param {Problem} problem
 */
export async function watchRun({ program, io, input, outcome, right }, { puzzleOf }) {
  if (outcome.kind !== "ran") return;
  const { ending, output, errors, ms, line } = outcome.ran;
  if (ending === "unsupported") return;
  // With no right output there is nothing to compare with, but the program can still be stepped through.
  const { output: expected, cases = 1 } = right;
  const difference = expected === null ? null : firstDifference(output, expected);
  const puzzle = expected !== null && puzzleOf ? await puzzleOf(input, difference?.line ?? 0) : null;
  const isRight = ending === "done" && puzzle !== null && !difference;
  const failure = isRight ? null : { input, cases, ran: { ending, output, errors, ms, line } };
  if (!ofRun.recorded) await ofRun.record({ ...program, io }, puzzle, failure).catch(complain);
  // Another run has begun meanwhile.
  if (lastRun?.outcome === outcome) watchRecording(ofRun, 0);
}
