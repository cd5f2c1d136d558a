// Drives the engine's stress test, in one worker, with the user's program, in others.

import { callEngine } from "../engine/remote.js";
import { allEdits, withIo } from "./run.js";
import { RunAhead } from "./run-ahead.js";
import { report } from "./runners/inside/reports.js";
import { prepare } from "./runners/runner.js";

/** @import { Conclusion, Job, Request } from "../../pkg/engine.js" */
/** @import { Failure, Problem } from "./problem.js" */
/** @import { Edit, Source } from "./run.js" */
/** @import { Language, Prepared, Program, Progress as Preparing, Ran } from "./runners/runner.js" */
/** @import { Rejected } from "./runners/inside/types.js" */
/** @typedef {{ kind: "concluded", conclusion: Conclusion<Failure> } | Rejected} Judgement */
/** @typedef {Preparing | { stage: "test", request: Request }} Progress */
/**
 * @typedef {object} Watch
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} onProgress
 * @property {(request: Request) => boolean} [hasSeenEnough] Ends the test before a run, without cutting one off.
 */
/** @typedef {{ outcome: Judgement, edits: Edit[], readOutside: Ran["note"], io?: Program["io"] }} Tested */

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
 * @param {string | null} firstInput
 * @param {Watch} watch
 * @returns {Promise<Tested | null>}
 */
export async function stressTest(source, problem, firstInput, watch) {
  try {
    const program = await withIo(source, problem.judge);
    const student = await prepare(program, watch);
    if (student.kind !== "ready")
      return { outcome: student, edits: await allEdits(source, problem.judge, []), readOutside: null };

    const others = new ProblemPrograms(problem, source.language, watch);
    const runs = new RunAhead((job) =>
      job.program.kind === "student" ? student.run(job.input, job.limitMs) : others.run(job),
    );
    const close = async () => {
      // Closing a program in mid-run would cost its runtime a restart.
      await runs.finish();
      student.close();
      await others.close();
    };
    const ended = await drive(problem.startTest(source.language, firstInput), runs, watch).finally(() => void close());
    // Some edits only show while the program runs.
    return { ...ended, edits: await allEdits(source, problem.judge, student.edits), io: program.io };
  } catch (error) {
    if (watch.signal.aborted) return null;
    throw error;
  }
}

/**
 * @param {Promise<number>} starting The id of the stress test.
 * @param {RunAhead} runs
 * @param {Watch} watch
 * @returns {Promise<Pick<Tested, "outcome" | "readOutside">>}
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
      if (ending === "unsupported") return { outcome: { kind: "unsupported", what: errors }, readOutside: null };
      if (note) readsOutside.set(request.input, note);
      next = await callEngine("absorbRun", id, { ending, output, errors, ms, line }, performance.now() - began);
    }
    const conclusion = next.done;
    const readOutside = conclusion.finding ? readsOutside.get(conclusion.finding.input) : [...readsOutside.values()][0];
    return { outcome: { kind: "concluded", conclusion }, readOutside: readOutside ?? null };
  } finally {
    await callEngine("dropStressTest", id);
  }
}
