// A worker's jobs on a text of cases. The page's own thread reads no text.

import { encodingOf, linkFragment, read, replay, settle, solve, unwrap } from "./engine.js";
import { LONGEST_KEPT_TEXT, withoutLine } from "./text.js";
import { countsCellsLeft } from "../state/puzzle.js";

/** @import { Input, ReadOptions, Result, Run, Scene } from "./engine.js" */
/** @typedef {string | Uint8Array} Data */
/** @typedef {{ id: string, count: number, options: ReadOptions, isSettled: boolean }} Source Its data is kept by id. */
/** @typedef {{ count: number, first: Scene, notes: Input["notes"], options: ReadOptions }} Reading */

const BATCH_MS = 100;
/** @type {Input} */
let cases;

/** @type {(data: Data) => string} A file is decoded as `read` decodes it. */
const textOf = (data) => (typeof data === "string" ? data : new TextDecoder(encodingOf(data)).decode(data));

/**
 * `text` is for the page to show and store, and empty if too long. The options given back are those that took effect.
 * @type {(data: Data, options: ReadOptions) => { text: string, result: Result<Reading> }}
 */
export function readText(data, options) {
  const text = data.length > LONGEST_KEPT_TEXT ? "" : textOf(data);
  const input = read(data, options);
  if (!input.ok) return { text, result: input };
  cases = input.value;
  const isOneLine = text !== "" && !text.trim().includes("\n");
  const notes = cases.notes.map((note) =>
    isOneLine ? { ...note, line: null, message: withoutLine(note.message) } : note,
  );
  const isUnused = notes.some(({ remark }) => remark.code === "shotsUnused" || remark.code === "popUnused");
  const used = isUnused ? { game: options.game } : options;
  return { text, result: { ok: true, value: { count: cases.length, first: caseAt(0, false), notes, options: used } } };
}

/** @type {(index: number, isSettled: boolean) => Scene} */
export function caseAt(index, isSettled) {
  const scene = /** @type {Scene} */ (cases.scene(index));
  if (!isSettled) return scene;
  return { ...scene, puzzle: { ...scene.puzzle, board: unwrap(settle(scene.puzzle.board)) }, moves: [], step: null };
}

/**
 * The judge's output for as many of these cases as a moment allows; null for one that is not proven in time.
 * @param {number[]} indices
 * @param {boolean} isSettled
 * @param {number | undefined} seconds For each case.
 */
export function answerCases(indices, isSettled, seconds) {
  const deadline = performance.now() + BATCH_MS;
  /** @type {(string | null)[]} */
  const answers = [];
  for (const index of indices) {
    const { puzzle } = caseAt(index, isSettled);
    const found = countsCellsLeft(puzzle) ? unwrap(solve(puzzle, [], { seconds })) : { proven: true, line: [] };
    const best = found.proven ? unwrap(replay(puzzle, found.line ?? [])) : null;
    answers.push(best && best.judgeOutput(index + 1));
    best?.free();
    if (performance.now() > deadline) break;
  }
  return answers;
}

/** @type {(source: Source, data: Data, output: string) => Run} A program's run on the cases as the page shows them. */
export function runOn({ options, isSettled, count }, data, output) {
  if (!isSettled) return { input: textOf(data), output, options };
  unwrap(readText(data, options).result);
  const links = Array.from({ length: count }, (_, index) => unwrap(linkFragment(caseAt(index, true))));
  return { input: links.join("\n"), output };
}
