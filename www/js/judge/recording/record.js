// Running the user's program once more, under the recorder.

import { judgeInput } from "../../engine/engine.js";
import { callEngine } from "../../engine/remote.js";
import { gameOf } from "../../engine/puzzle.js";
import { prepare } from "../runners/runner.js";

/** @import { Finding, Game, Puzzle, Recorded } from "../../../pkg/engine.js" */
/** @import { Prepared, Program } from "../runners/runner.js" */
/**
 * It has no `game` if its input is none of the problem's. `isChanged` says that it differs from the plain run.
 * @typedef {Omit<Recorded, "game"> & { game: Game | null, source: string, isChanged?: boolean }} RecordedRun
 */
/** @typedef {Pick<Finding, "input" | "cases" | "ran">} Failure A run that is not known to be right. */
/** @typedef {Pick<Finding["ran"], "ending" | "output">} Outcome */

/** A loop that never ends shows in far fewer. */
const MOST_LINES = { usual: 100_000, hang: 20_000 };
export const LIMIT_MS = 12_000;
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

/**
 * A run that is cut has printed only the start.
 * @type {(plain: Outcome, recorded: Outcome, isCut: boolean) => boolean}
 */
export function isSameRun(plain, recorded, isCut) {
  if (isCut) return isEndless(plain) || plain.output.startsWith(recorded.output);
  return plain.ending === recorded.ending && (isEndless(plain) || plain.output === recorded.output);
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
 * @param {AbortSignal} signal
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
  const recorder = { size: sizeToRecord(puzzle, hasOthers), mostLines };
  /** @type {Prepared[]} */
  const started = [];

  /** @param {Program} variant */
  async function start(variant) {
    const prepared = await prepare(variant, { signal, onProgress() {} });
    started.push(prepared);
    if (prepared.kind !== "ready") throw new Error(prepared.kind);
    return (/** @type {string} */ input) => prepared.run(input, LIMIT_MS);
  }

  let recorded = null;
  try {
    const runRecorded = await start({ ...program, recorder });
    /** Gives null if it cannot be recorded, or is cut on an input that has not been judged. @param {string} input */
    const recordOn = async (input) => {
      const { recording, ...ran } = await runRecorded(input);
      const isCut = Boolean(recording?.endsWith("\nT"));
      if (!recording || ran.ending === "unsupported" || (isCut && input !== judged.input)) return null;
      const plain = input === failure?.input ? failure.ran : await (await start(program))(input);
      const { ending, output, errors, ms, line } = plain;
      if (ending === "unsupported" || (failure && ending !== failure.ran.ending)) return null;
      const isChanged = !isSameRun({ ending, output }, { ending: ran.ending, output: ran.output }, isCut);
      return { ...judged, input, recording, isChanged, ran: failure && { ending, output, errors, ms, line } };
    };
    // The cases before it would use up the recording, and few faults need them.
    recorded = hasOthers && alone ? await recordOn(alone) : null;
    if (!recorded || recorded.isChanged || !(await analyse(recorded))?.finding) recorded = await recordOn(judged.input);
  } catch {
    // The verdict stands, and the finding says that it cannot tell.
  } finally {
    for (const prepared of started) if (prepared.kind === "ready") prepared.close();
  }
  return recorded ?? judged;
}
