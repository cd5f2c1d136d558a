// What the page shows besides the visit: what the engine works out from it, and what a reload may forget.
// Actions change it through `update`, and the views follow.

/** @import { Board, Cell, Move, Progress, Puzzle, Replay } from "../engine/engine.js" */
/** @import { Ending } from "../engine/puzzle.js" */

/** @typedef {"open" | "share" | "settings" | "set" | "problems" | "backup" | "pass" | "class"} DialogName */
/**
 * @typedef {object} Settings
 * @property {"en" | "ko" | null} language
 * @property {"light" | "dark" | null} theme
 * @property {number} speed
 * @property {number} fontSize Of the editor, in CSS pixels.
 * @property {boolean} holdsHints Whether a verdict names its line and mistake only when asked.
 */
/**
 * @typedef {object} Notice
 * @property {string} topic A notice replaces the last one on its topic.
 * @property {"good" | "warn" | "bad"} tone
 * @property {() => string[]} lines A function, so that it follows the language.
 * @property {"line" | "puzzle" | "visit" | "page"} about It goes when this changes.
 * @property {{ label: () => string, run: () => void }} [offer]
 */

/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {boolean} isDark
 * @property {DialogName | null} dialog
 * @property {boolean} isPresenting
 * @property {boolean} [isWhole] Whether a large board is shrunk to fit, instead of scrolling. Unset until the user chooses.
 * @property {Notice[]} notices
 * @property {boolean} [isOutdated] Set once something has failed and the host turns out to have another release.
 * @property {Replay} replay Of the visit's line. Only `changeVisit` sets this and the next two.
 * @property {Ending} outcome
 * @property {number} cursor The index of the visit's step.
 * @property {boolean} isPlaying
 * @property {AbortController | null} reading Cancels the text or case that a worker is reading.
 * @property {"best" | "advice" | null} searching
 * @property {Pick<Progress, "fraction" | "positions"> | null} searched Null until the running search reports.
 * @property {Pick<Progress, "proven" | "solutions" | "cut"> | null} proof What is known beyond the best line itself.
 * @property {Pick<Progress, "proven" | "line" | "columns"> | null} advice From the end of the path.
 * @property {{ puzzle: Puzzle, text: string }} [answered] The last right answer that was typed for a challenge.
 * @property {Move | null} aim The move that the player is about to make.
 * @property {Cell | null} pointed
 * @property {Board | null} sketch The board during a brush stroke.
 * @property {{ cursor: number, cells: Cell[] } | null} marks Cells where someone's print differs.
 */

/** The replay is filled in before any view is built. */
export const state = /** @type {State} */ (
  /** @type {Partial<State>} */ ({ dialog: null, notices: [], reading: null, searching: null, searched: null })
);

/** @type {() => void} */
let listener = () => {};
let isPending = false;

/** @param {() => void} refresh */
export function onUpdate(refresh) {
  listener = refresh;
}

/**
 * Views are refreshed once, after the running action has made all its changes.
 * @param {Partial<State>} changes
 */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (isPending) return;
  isPending = true;
  queueMicrotask(() => {
    isPending = false;
    listener();
  });
}
