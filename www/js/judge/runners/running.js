// What every language does alike: load a program into a sandbox, and run it there within a time limit.

import { CORES, SETUP_MS } from "./host.js";
import { report as makeReport } from "./inside/reports.js";
import { SandboxClosed } from "./sandbox.js";

/** @import { Host } from "./host.js" */
/** @import { Edit, Ran, Rejected, Report, Runtime } from "./inside/types.js" */
/** @import { Sandbox } from "./sandbox.js" */

/**
 * @typedef {object} Ready
 * @property {"ready"} kind
 * @property {Edit[]} edits Some show only in a run, so read these after the last one.
 * @property {(input: string, limitMs: number, variant?: number, args?: string[]) => Promise<Ran>} run Two may be
 *   under way at once. `args` are those of its command line.
 * @property {() => Promise<void>} startSpare Starts the runtime of the second core ahead of need.
 * @property {() => void} close
 */
/** @typedef {Ready | Rejected} Prepared */

/** State that a program's own call of `solution` leaves behind shows at once, so only the first runs are checked. */
const OWN_CALL_CHECKS = 20;

/**
 * The code that each sandbox has loaded.
 * @type {WeakMap<object, unknown>}
 */
const loaded = new WeakMap();

/**
 * @template Code
 * @param {Host<Runtime<Code>>} host
 * @param {Code} code
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {number} [options.graceMs] How long after the time limit the sandbox is closed by force.
 * @param {boolean} [options.isShared] Whether the host outlives the program.
 * @param {(places: number[]) => Promise<number | null>} [options.findLine]
 * @returns {Promise<Prepared>}
 */
export async function loadProgram(host, code, { signal, graceMs = 100, isShared = false, findLine }) {
  const ended = new AbortController();
  const close = () => ended.abort(signal.reason);
  signal.throwIfAborted();
  signal.addEventListener("abort", close, { signal: ended.signal });
  if (!isShared) ended.signal.addEventListener("abort", () => host.close());

  /** @param {Sandbox<Runtime<Code>>} sandbox */
  async function load(sandbox) {
    const result = await sandbox.call("load", [code], SETUP_MS);
    loaded.set(sandbox, Array.isArray(result) ? code : null);
    return result;
  }

  /** @type {(input: string, limitMs: number, keepsOwnCalls: boolean, variant?: number, args?: string[]) => Promise<Report>} */
  const runInSandbox = (input, limitMs, keepsOwnCalls, variant, args) =>
    host.useEither(ended.signal, async (sandbox) => {
      if (loaded.get(sandbox) !== code) await load(sandbox);
      const report = await sandbox
        .call("run", [input, limitMs, keepsOwnCalls, variant, args], limitMs + graceMs)
        .catch((error) => reportLoss(error, limitMs));
      if (report.needsRestart) sandbox.close();
      return report;
    });

  const result = await host.useEither(ended.signal, load).catch((error) => {
    close();
    throw error;
  });
  if (!Array.isArray(result)) {
    close();
    return result;
  }
  const edits = result;
  let ownCallChecks = OWN_CALL_CHECKS;
  /**
   * Shrinking meets the same crash many times.
   * @type {Map<string, number | null>}
   */
  const crashLines = new Map();

  /** @param {Report} report */
  async function crashLine({ places, line }) {
    if (!places || !findLine) return line;
    const key = places.join();
    if (!crashLines.has(key)) crashLines.set(key, await findLine(places));
    return crashLines.get(key) ?? null;
  }

  /** @param {Edit} edit */
  function addEdit(edit) {
    if (!edits.some(({ code, line }) => code === edit.code && line === edit.line)) edits.push(edit);
  }

  /** @type {Ready["run"]} */
  async function run(input, limitMs, variant, args) {
    const report = await runInSandbox(input, limitMs, false, variant, args);
    // Only the outcome of a variant counts, and finding the line of a crash can take a build.
    if (variant !== undefined) return report;
    const { ending, output, stdout, stderr, errors, ms, note, recording, edit, ownCallLine } = report;
    if (edit) addEdit(edit);
    if (ownCallLine && ending === "done" && !recording && ownCallChecks-- > 0) {
      const asWritten = await runInSandbox(input, limitMs, true);
      const differs = asWritten.ending === "crashed" || (asWritten.ending === "done" && asWritten.output !== output);
      if (differs) addEdit({ code: "ownCall", line: ownCallLine, detail: "solution" });
    }
    const line = await crashLine(report);
    return { ending, output, stdout, stderr, errors, ms, line, note, ...(recording && { recording }) };
  }

  async function startSpare() {
    if (isShared && CORES > 1) await host.spare.use(ended.signal, load);
  }

  return { kind: "ready", edits, run, startSpare, close };
}

/** @type {(error: unknown, limitMs: number) => Report} */
function reportLoss(error, limitMs) {
  if (error instanceof SandboxClosed && error.why === "late") return makeReport({ ending: "timedOut", ms: limitMs });
  if (error instanceof SandboxClosed && error.why === "died")
    return makeReport({ ending: "crashed", errors: "out of memory", ms: limitMs });
  throw error;
}
