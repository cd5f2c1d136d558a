// A paste or a file: reading it, picking its cases, and telling what the reader assumed.

import { read, settle, unwrap } from "../engine/engine.js";
import { notify } from "./notices.js";
import { hasQueue } from "./puzzle.js";
import { openScene, sceneOf } from "./session.js";
import { state } from "./state.js";
import { load, newId, save } from "./storage.js";

/** @import { Input, ReadOptions, Scene } from "../engine/engine.js" */
/** @import { Source } from "./state.js" */

/** Longer text would not fit the browser's storage, and makes a text box crawl. */
export const LONGEST_KEPT_TEXT = 1_000_000;

/**
 * Throws a Refusal before anything on the page has changed.
 * @param {string | Uint8Array} data
 * @param {ReadOptions} options
 * @param {string} text The same as text, to keep over a reload; empty if too long.
 */
export function openSource(data, options, text) {
  const source = { id: newId(), data, options, input: unwrap(read(data, options)) };
  openCase(source, 0);
  tellNotes(source.input);
  if (source.input.length > 1) save("paste", { version: 1, id: source.id, text, options }, "sessionStorage");
}

/**
 * @param {Source} source
 * @param {number} caseIndex
 */
export function openCase(source, caseIndex) {
  const scene = sceneIn(source, caseIndex);
  const staysInPlay = state.tab === "play" && source === state.source && scene.moves.length === 0;
  const keepsTab = staysInPlay || (state.tab === "debug" && !hasQueue(scene.puzzle));
  openScene(scene, { source, caseIndex, ...(keepsTab && { tab: state.tab }) });
}

/**
 * @param {Source} source
 * @param {number} caseIndex
 * @returns {Scene}
 */
function sceneIn(source, caseIndex) {
  const scene = /** @type {Scene} */ (source.input.scene(caseIndex));
  if (scene.moves.length === 0 && !scene.step && hasQueue(scene.puzzle)) return sceneOf(scene.puzzle);
  // A pasted embed link must not take the page's controls away.
  return scene.mode === "embed" ? { ...scene, mode: "replay" } : scene;
}

/**
 * The source that a history entry names, if it is still to be had.
 * @param {string | null} id
 * @returns {Source | null}
 */
export function recallSource(id) {
  if (state.source?.id === id) return state.source;
  const kept = load("paste", "sessionStorage");
  if (!id || kept?.id !== id || typeof kept.text !== "string") return null;
  const options = /** @type {ReadOptions} */ (kept.options);
  const input = read(kept.text, options);
  return input.ok ? { id, data: kept.text, options, input: input.value } : null;
}

/** @param {Input} input */
export function tellNotes({ notes }) {
  if (notes.length === 0) return;
  /** @type {import("./state.js").Notice["offer"]} */
  const offer = { label: (words) => words.open.letFall, run: letFall };
  const floats = notes.some(({ remark }) => remark.code === "floating") && hasFloatingCells();
  // Notes that say the same of several lines share a sentence.
  const keys = notes.map(({ remark }) => JSON.stringify(remark));
  const linesOf = (/** @type {string} */ key) =>
    notes.flatMap(({ line }, index) => (keys[index] === key ? (line ?? []) : []));
  notify({
    tone: "warn",
    lines: (words) => [...new Set(keys)].map((key) => words.note(notes[keys.indexOf(key)], linesOf(key))),
    offer: floats ? offer : undefined,
  });
}

export function hasFloatingCells() {
  const { board } = state.puzzle;
  return unwrap(settle(board)).cells.some((value, index) => value !== board.cells[index]);
}

/** Opens the settled board as a puzzle of its own, so that Back returns to the floating one. */
export function letFall() {
  openScene(sceneOf({ ...state.puzzle, board: unwrap(settle(state.puzzle.board)) }));
}
