// Running the user's program once more, under the recorder.

import { judgeInput } from "../../engine/engine.js";
import { callEngine } from "../../engine/remote.js";
import { gameOf } from "../../engine/puzzle.js";
import { prepare } from "../runners/runner.js";

/** @import { FaultLocation, Finding, Game, Puzzle, Recorded } from "../../../pkg/engine.js" */
/** @import { Program } from "../runners/runner.js" */
/**
 * @typedef {object} RunFacts
 * @property {Game | null} game Null if the input is none of a built-in problem's.
 * @property {string} source
 * @property {boolean} [isChanged] Whether the program behaved otherwise than in its plain run.
 * @property {{ kind: string, finding?: FaultLocation }} [comparison] With a run that the engine does not supply.
 */
/** @typedef {Omit<Recorded, "game"> & RunFacts} RecordedRun */
/** @typedef {Pick<Finding, "input" | "cases" | "ran">} Failure A run that is not known to be right. */
/** @typedef {Pick<Finding["ran"], "ending" | "output">} Outcome */

/** A loop that never ends shows in far fewer. */
const MOST_LINES = { usual: 100_000, hang: 20_000 };
const LIMIT_MS = 12_000;
/** The judge's largest side of any board that shares its input with others. */
const SHARED_SIDE = 15;
/** Of a larger board, only a corner is recorded. */
const LONGEST_SIDE = 110;
/** Where the board's size is unknown: the least that counts as a grid, and the most that is kept. */
const ANY_SIZE = /** @type {[number, number]} */ ([2, 30]);

export const RECORDER_OF_ANY_GRID = { size: ANY_SIZE, mostLines: MOST_LINES.usual };

/** What the engine makes of a recording, if it has a right run to compare with. @param {RecordedRun} recorded */
export async function analyse({ game, recording, isChanged, ...rest }) {
  return game && callEngine("analyse", { ...rest, game, recording: isChanged ? "" : recording });
}

const isEndless = (/** @type {Outcome} */ { ending }) => ending === "timedOut" || ending === "flooded";

export const isCut = (/** @type {string} */ recording) => recording.endsWith("\nT");

/** @type {(plain: Outcome, recorded: Outcome & { recording: string }) => boolean} */
export function isSameRun(plain, { ending, output, recording }) {
  // A run that is cut has printed only the start.
  if (isCut(recording)) return isEndless(plain) || plain.output.startsWith(output);
  return plain.ending === ending && (isEndless(plain) || plain.output === output);
}

/**
 * Gives a function that runs a program, or gives null if it cannot be run. The program is prepared at its first run,
 * and closed by `signal`.
 * @param {Program} program
 * @param {AbortSignal} signal
 */
export function runnerOf(program, signal) {
  /** @type {ReturnType<typeof prepare> | undefined} */
  let preparing;
  return async (/** @type {string} */ input, /** @type {string[]} */ args = []) => {
    const prepared = await (preparing ??= prepare(program, { signal, onProgress() {} }));
    if (prepared.kind !== "ready") return null;
    const { ending, output, errors, ms, line, recording = "" } = await prepared.run(input, LIMIT_MS, undefined, args);
    return ending === "unsupported" ? null : { ending, output, errors, ms, line, recording };
  };
}

/** @type {(puzzle: Puzzle | null, hasOthers: boolean) => [number, number]} */
function sizeToRecord(puzzle, hasOthers) {
  const [one, other] = puzzle ? [puzzle.board.height, puzzle.board.width] : ANY_SIZE;
  const long = Math.max(one, other, hasOthers ? SHARED_SIDE : 0);
  return [Math.min(one, other, LONGEST_SIDE), Math.min(long, LONGEST_SIDE)];
}

/**
 * Records a program on the case that it failed, or else on `puzzle`, which it passed.
 * @param {Program} program
 * @param {Puzzle | null} puzzle
 * @param {Failure | null} failure
 * @param {AbortSignal} signal The caller aborts it afterwards, to close the programs.
 * @returns {Promise<RecordedRun>}
 */
export async function record(program, puzzle, failure, signal) {
  const written = puzzle && judgeInput(puzzle);
  const alone = written?.ok ? written.value : "";
  const hasOthers = failure !== null && failure.cases > 1;
  /** @type {RecordedRun} */
  const judged = {
    game: puzzle && gameOf(puzzle),
    source: program.source,
    recording: "",
    input: failure?.input ?? alone,
    ran: failure?.ran ?? null,
  };
  const mostLines = failure && isEndless(failure.ran) ? MOST_LINES.hang : MOST_LINES.usual;
  const runRecorded = runnerOf({ ...program, recorder: { size: sizeToRecord(puzzle, hasOthers), mostLines } }, signal);
  const runPlain = runnerOf(program, signal);

  /** Gives null if it cannot be recorded, or is cut on an input that has not been judged. @param {string} input */
  async function recordOn(input) {
    const ran = await runRecorded(input);
    if (!ran?.recording || (isCut(ran.recording) && input !== judged.input)) return null;
    const plain = input === failure?.input ? failure.ran : await runPlain(input);
    if (!plain || (failure && plain.ending !== failure.ran.ending)) return null;
    return { ...judged, input, recording: ran.recording, isChanged: !isSameRun(plain, ran), ran: failure && plain };
  }

  try {
    // The cases before it would use up the recording, and few faults need them.
    const ofCase = hasOthers && alone ? await recordOn(alone) : null;
    if (ofCase && !ofCase.isChanged && (await analyse(ofCase))?.finding) return ofCase;
    return (await recordOn(judged.input)) ?? judged;
  } catch {
    // The verdict stands, and the finding says that it cannot tell.
    return judged;
  }
}
