// Records the right program too, and has the engine find where its boards and the student's part.

import { callEngine } from "../engine/remote.js";
import { firstDifference } from "../judge/cases/difference.js";
import { hasSource } from "../judge/programs/current.js";
import { RECORDER_OF_ANY_GRID as recorder, isCut, isSameRun, runnerOf } from "../judge/recording/record.js";
import { ofVerdict } from "../judge/recording/state.js";
import { withIo } from "../judge/run.js";
import { samplesOf } from "./given.js";

/** @import { Mismatch, Parting } from "../../pkg/engine.js" */
/** @import { RecordedRun } from "../judge/recording/record.js" */
/** @import { Program } from "../judge/runners/runner.js" */
/** @import { Content } from "./format.js" */
/** @typedef {(Parting | { kind: "notRecorded" }) & { rightSource?: string, isCut?: boolean }} Comparison */
/** @typedef {ReturnType<typeof runnerOf>} Runner */

/** How long to look for an input on which the two agree. */
const AGREEING_MS = 3000;
const MOST_SEEDS = 30;
/** @type {Comparison} */
const NOT_RECORDED = { kind: "notRecorded" };

/** The one that goes with the verdict, once it has been made. */
export const comparison = () => /** @type {Comparison | undefined} */ (ofVerdict.recorded?.comparison);

/** @type {(program: Program, content: Content, mismatch: Mismatch) => Promise<void>} */
export function comparePrograms(program, content, mismatch) {
  const { input, expected } = mismatch;

  /** @type {(recorded: RecordedRun, signal: AbortSignal) => Promise<Comparison>} */
  async function compare({ recording: theirs, isChanged }, signal) {
    if (!theirs || isChanged) return NOT_RECORDED;
    const recordRight = runnerOf({ ...(await withIo(content.right, null)), recorder }, signal);
    const right = await recordRight(input);
    if (!right?.recording) return NOT_RECORDED;
    // A sample's expected output may be spaced otherwise than the right program's.
    const output = firstDifference(right.output, expected) ? expected : right.output;
    if (!isSameRun({ ending: "done", output }, right)) return NOT_RECORDED;

    const recordTheirs = runnerOf({ ...program, recorder }, signal);
    const agreeing = await recordAgreeing(inputsToTry(content, mismatch, signal), recordRight, recordTheirs);
    const parting = await callEngine("compareRuns", { differing: { right: right.recording, theirs }, agreeing });
    return { ...parting, rightSource: content.right.source, isCut: isCut(right.recording) || isCut(theirs) };
  }

  const failure = { input, ran: mismatch.ran, cases: 1 };
  if (!hasSource(content.right)) return ofVerdict.record(program, null, failure);
  // If the comparison fails, the verdict stands and says that the boards were not compared.
  return ofVerdict.record(program, null, failure, (...args) => compare(...args).catch(() => NOT_RECORDED));
}

/** @type {(content: Content, mismatch: Mismatch, signal: AbortSignal) => AsyncGenerator<string>} */
async function* inputsToTry(content, { samples: checks, always }, signal) {
  const agreed = samplesOf(content).filter((_, index) => checks[index] === "agrees");
  yield* agreed.map(({ input }) => input).sort((one, other) => other.length - one.length);
  if (always || !hasSource(content.generator)) return;
  const generate = runnerOf(await withIo(content.generator, null), signal);
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const ran = await generate("", [`${seed}`]);
    if (ran?.ending !== "done") return;
    yield ran.output;
  }
}

/**
 * Both recordings on an input where the outputs are the same, from which the engine learns which boards the two share.
 * @type {(inputs: AsyncGenerator<string>, recordRight: Runner, recordTheirs: Runner) => Promise<{ right: string, theirs: string } | null>}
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
