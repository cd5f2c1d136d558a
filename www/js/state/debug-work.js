// What the user has typed and checked in Debug. It spans the boards that a hunt opens, and lasts as long as the tab.

import { dismiss, warn } from "./notices.js";
import { update } from "./state.js";
import { load, save } from "./storage.js";
import { fragmentOfPuzzle, visit } from "./visit.js";

/** @import { Game, Puzzle } from "../engine/engine.js" */
/**
 * Findings are not stored: what was checked is checked again.
 * @typedef {{ outputs: Record<string, string>, added: string[], at: number, isChecked: boolean }} Hunt
 *   `outputs` go by the fingerprint of their input, so that new test boards never meet old outputs.
 * @typedef {object} Work
 * @property {"tests" | "loaded" | "prints"} flow
 * @property {Game | null} game Null follows the board.
 * @property {Partial<Record<Game, Hunt>>} hunts
 * @property {{ output: string, checked: string | null }} loaded `checked` names the input that it was checked on.
 * @property {{ text: string, shots: string, checked: string | null }} prints
 */

/** @type {Readonly<Work>} */
export let work = {
  ...{ flow: "tests", game: null, hunts: {} },
  loaded: { output: "", checked: null },
  prints: { text: "", shots: "", checked: null },
  ...load("debug", "sessionStorage"),
};

/** @param {Partial<Work>} changes */
export function changeWork(changes) {
  work = { ...work, ...changes };
  update();
  if (save("debug", { ...work, version: 1 }, "sessionStorage")) return dismiss("debugNotKept");
  // An older copy would come back as if it were this one.
  save("debug", null, "sessionStorage");
  warn("debugNotKept", "page");
}

/** FNV-1a and the length: a short name for a long text. */
export function fingerprint(/** @type {string} */ text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${(hash >>> 0).toString(36)}-${text.length}`;
}

/** @type {WeakMap<Puzzle, string>} */
const names = new WeakMap();

export function nameOfPuzzle(puzzle = visit.puzzle) {
  const name = names.get(puzzle) ?? fingerprint(fragmentOfPuzzle("replay", puzzle));
  names.set(puzzle, name);
  return name;
}
