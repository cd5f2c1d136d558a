// Records the student's program and the right one, and has the engine find where their boards part.

import { update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { callEngine } from "../engine/remote.js";
import { firstDifference } from "../judge/cases/difference.js";
import { LIMIT_MS, RECORDER_OF_ANY_GRID, isSameRun } from "../judge/recording/record.js";
import { suspectLines } from "../judge/recording/sentence.js";
import { ofVerdict } from "../judge/recording/state.js";
import { isGiven, prepareCode, samplesOf } from "./given.js";

/** @import { Mismatch, Parting } from "../../pkg/engine.js" */
/** @import { Program, Ran } from "../judge/runners/runner.js" */
/** @import { Code, Content } from "./format.js" */
/**
 * @typedef {object} Comparison
 * @property {string} source The student's.
 * @property {string} input
 * @property {string} rightSource
 * @property {Parting | null} parting Null if one of the two could not be recorded.
 * @property {boolean} isCut Whether a recording reached its limit.
 */
/** @typedef {(input: string, args?: string[]) => Promise<Ran | null>} Run Null if the program cannot be run. */

/** How long to look for an input on which the two agree. */
const AGREEING_MS = 3000;
const MOST_SEEDS = 30;

export const compared = {
  last: /** @type {Comparison | null} */ (load("parting", "sessionStorage")),
  /** Set while it is under way. */
  stopper: /** @type {AbortController | null} */ (null),
};

/** The comparison that goes with the verdict's recording. */
export function comparison() {
  const { last } = compared;
  return last && last.source === ofVerdict.recorded?.source && last.input === ofVerdict.recorded.input ? last : null;
}

export function partedLines() {
  const parting = comparison()?.parting;
  return parting?.kind === "parted" ? suspectLines(parting.finding) : [];
}

/** @param {Comparison | null} last */
function setComparison(last) {
  compared.last = last;
  save("parting", null, "sessionStorage");
  if (last) save("parting", { ...last, version: 1 }, "sessionStorage");
  update();
}

/** @type {(program: Program, content: Content, mismatch: Mismatch) => Promise<void>} */
export async function comparePrograms(program, content, mismatch) {
  compared.stopper?.abort();
  const stopper = (compared.stopper = new AbortController());
  setComparison(null);
  const { input, ran } = mismatch;
  try {
    await ofVerdict.record(program, null, { input, ran, cases: 1 });
    const { recorded } = ofVerdict;
    if (!recorded || !isGiven(content.right)) return;
    // The verdict stands without it, and then says that the boards were not compared.
    const found =
      recorded.recording && !recorded.isChanged
        ? await compare(recorded.recording, program, content, mismatch, stopper.signal).catch(() => null)
        : null;
    const facts = { source: program.source, input, rightSource: content.right.source };
    if (!stopper.signal.aborted) setComparison({ ...facts, parting: null, isCut: false, ...found });
  } finally {
    // This also closes the programs.
    stopper.abort();
    if (compared.stopper === stopper) compared.stopper = null;
    update();
  }
}

const isCut = (/** @type {string} */ recording) => recording.endsWith("\nT");

/** It is prepared at its first run. @type {(code: Code, signal: AbortSignal, recorder?: Program["recorder"]) => Run} */
function runnerOf(code, signal, recorder) {
  /** @type {ReturnType<typeof prepareCode> | undefined} */
  let preparing;
  return async (input, args) => {
    const prepared = await (preparing ??= prepareCode(code, { signal, onProgress() {} }, recorder));
    return prepared.kind === "ready" ? prepared.run(input, LIMIT_MS, undefined, args) : null;
  };
}

/**
 * @param {string} theirs The student's recording on the counterexample.
 * @param {Code} program
 * @param {Content} content
 * @param {Mismatch} mismatch
 * @param {AbortSignal} signal
 */
async function compare(theirs, program, content, mismatch, signal) {
  const [recordRight, recordTheirs] = [content.right, program].map((code) =>
    runnerOf(code, signal, RECORDER_OF_ANY_GRID),
  );
  const ran = await recordRight(mismatch.input);
  if (!ran?.recording || ran.ending === "unsupported") return null;
  const { recording: right, ending, output } = ran;
  // A sample's expected output may be spaced otherwise than the right program's.
  const plainOutput = firstDifference(output, mismatch.expected) ? mismatch.expected : output;
  if (!isSameRun({ ending: "done", output: plainOutput }, { ending, output }, isCut(right))) return null;

  const agreeing = await recordAgreeing(inputsToTry(content, mismatch, signal), recordRight, recordTheirs);
  const parting = await callEngine("compareRuns", { differing: { right, theirs }, agreeing });
  return { parting, isCut: isCut(right) || isCut(theirs) };
}

/** @type {(content: Content, mismatch: Mismatch, signal: AbortSignal) => AsyncGenerator<string>} */
async function* inputsToTry(content, { samples: checks, always }, signal) {
  const agreed = samplesOf(content).filter((_, index) => checks[index] === "agrees");
  yield* agreed.map(({ input }) => input).sort((one, other) => other.length - one.length);
  if (always || !isGiven(content.generator)) return;
  const generate = runnerOf(content.generator, signal);
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const ran = await generate("", [`${seed}`]);
    if (ran?.ending !== "done") return;
    yield ran.output;
  }
}

/**
 * Both recordings on an input where the outputs are the same, from which the engine learns which boards the two share.
 * @type {(inputs: AsyncGenerator<string>, recordRight: Run, recordTheirs: Run) => Promise<{ right: string, theirs: string } | null>}
 */
async function recordAgreeing(inputs, recordRight, recordTheirs) {
  let deadline = Infinity;
  for await (const input of inputs) {
    const [right, theirs] = [await recordRight(input), await recordTheirs(input)];
    const hasEnded = right?.ending === "done" && theirs?.ending === "done";
    if (hasEnded && right.recording && theirs.recording && !firstDifference(theirs.output, right.output))
      return { right: right.recording, theirs: theirs.recording };
    // The first try includes the compiling.
    deadline = Math.min(deadline, performance.now() + AGREEING_MS);
    if (performance.now() > deadline) break;
  }
  return null;
}
