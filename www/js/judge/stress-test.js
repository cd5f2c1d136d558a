// Judging a source: the engine's stress test, in one worker, asks for runs of the program, in others.
// It has no effect on the editor, the board or storage.

import { callEngine } from "../engine/remote.js";
import { withProgram } from "./run.js";
import { RunAhead } from "./run-ahead.js";
import { report } from "./runners/inside/reports.js";

/** @import { Conclusion, Job, Request } from "../../pkg/engine.js" */
/** @import { Failure, Problem } from "./problem.js" */
/** @import { Verdict as Mark } from "./programs/submissions.js" */
/** @import { Facts, Source } from "./run.js" */
/** @import { Language, Prepared, Progress as Preparing, Ran } from "./runners/runner.js" */
/** @import { Rejected } from "./runners/inside/types.js" */
/** @typedef {{ kind: "concluded", conclusion: Conclusion<Failure> } | Rejected} Judgement */
/** @typedef {Preparing | { stage: "test", request: Request }} Progress */
/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} onProgress
 * @property {(request: Request) => boolean} [hasSeenEnough] Ends the test before a run, without cutting one off.
 */
/** @typedef {{ outcome: Judgement, readOutside?: Ran["note"] }} Ended */
/** @typedef {Facts & Ended} Tested */

const LONGEST_KEPT_OUTPUT = 20_000;

/** @type {Record<Failure["fault"], Mark>} */
const FAULT_MARKS = { answer: "WA", form: "WA", crash: "RE", timeout: "TLE" };

/** The failure, with its smallest counterexample. @param {Ended | null} tested */
export const findingOf = (tested) => (tested?.outcome.kind === "concluded" ? tested.outcome.conclusion.finding : null);

/** @type {(tested: Tested) => Mark} */
export function markOf({ outcome, edits }) {
  if (outcome.kind !== "concluded") return outcome.kind === "compileError" ? "CE" : "unsupported";
  const { finding, untested } = outcome.conclusion;
  if (finding) return FAULT_MARKS[finding.fault];
  if (untested) return "untested";
  return edits.length > 0 ? "needs-edit" : "passed";
}

/** A problem's own programs, each prepared when a stress test first asks for it. */
export class ProblemPrograms {
  /** @type {Map<string, Promise<Prepared | null>>} */
  #preparing = new Map();

  /**
   * @param {Problem} problem
   * @param {Language} language Of the program under test.
   * @param {Watch} watch
   */
  constructor(problem, language, watch) {
    this.prepare = (/** @type {"reference" | "generator"} */ kind) => problem.prepare(kind, language, watch);
  }

  /** To the engine, one that is missing or cannot be run has crashed. @type {(job: Job) => Promise<Ran>} */
  async run({ program, input, limitMs }) {
    const kind = program.kind === "generator" ? "generator" : "reference";
    if (!this.#preparing.has(kind)) this.#preparing.set(kind, this.prepare(kind));
    const prepared = await this.#preparing.get(kind);
    if (!prepared) return report({ ending: "crashed" });
    if (prepared.kind === "compileError") return report({ ending: "crashed", errors: prepared.message });
    if (prepared.kind === "unsupported") return report({ ending: "crashed", errors: prepared.what });
    const args = program.kind === "generator" ? [`${program.seed}`] : [];
    const ran = await prepared.run(input, limitMs, undefined, args);
    return ran.ending === "unsupported" ? { ...ran, ending: "crashed" } : ran;
  }

  async close() {
    for (const preparing of this.#preparing.values()) {
      const prepared = await preparing.catch(() => null);
      if (prepared?.kind === "ready") prepared.close();
    }
  }
}

/**
 * Gives null if `signal` comes before the first run. After that, it ends the test with what is known.
 * @param {Source} source
 * @param {Problem} problem
 * @param {string | null} firstInput Tried before ours, such as the last counterexample.
 * @param {Watch} watch
 * @returns {Promise<Tested | null>}
 */
export const stressTest = (source, problem, firstInput, watch) =>
  withProgram(source, problem.judge, watch, (student) => {
    const others = new ProblemPrograms(problem, source.language, watch);
    const runs = new RunAhead((job) =>
      job.program.kind === "student" ? student.run(job.input, job.limitMs) : others.run(job),
    );
    async function close() {
      // Closing a program in mid-run would cost its runtime a restart.
      await runs.finish();
      student.close();
      await others.close();
    }
    return drive(problem.startTest(source.language, firstInput), runs, watch).finally(() => void close());
  });

/**
 * @param {Promise<number>} starting The id of the stress test.
 * @param {RunAhead} runs
 * @param {Watch} watch
 * @returns {Promise<Ended>}
 */
export async function drive(starting, runs, { signal, onProgress, hasSeenEnough }) {
  const id = await starting;
  const began = performance.now();
  /** @type {Map<string, Ran["note"]>} */
  const readsOutside = new Map();
  try {
    let next = await callEngine("nextRun", id);
    while ("run" in next) {
      const request = next.run;
      onProgress({ stage: "test", request });
      /** @type {Ran | null} */
      const ran = hasSeenEnough?.(request)
        ? null
        : await runs.answer(request).catch((error) => (signal.aborted ? null : Promise.reject(error)));
      if (!ran || signal.aborted) {
        next = await callEngine("stopStressTest", id);
        continue;
      }
      const { ending, output, errors, ms, line, note } = ran;
      if (ending === "unsupported") return { outcome: { kind: "unsupported", what: errors } };
      if (note) readsOutside.set(request.input, note);
      next = await callEngine("absorbRun", id, { ending, output, errors, ms, line }, performance.now() - began);
    }
    const conclusion = next.done;
    const { finding } = conclusion;
    if (finding) {
      finding.ran.output = finding.ran.output.slice(0, LONGEST_KEPT_OUTPUT);
      finding.ran.errors = finding.ran.errors.slice(-LONGEST_KEPT_OUTPUT);
    }
    const readOutside = finding ? readsOutside.get(finding.input) : [...readsOutside.values()][0];
    return { outcome: { kind: "concluded", conclusion }, readOutside };
  } finally {
    await callEngine("dropStressTest", id);
  }
}
