// Everything the page shows. Actions change it through `update`, and the views follow.

/** @import { Board, Cell, Input, Move, Outcome, Progress, Puzzle, ReadOptions, Replay } from "../engine/engine.js" */
/** @import { Words } from "../wording/words.js" */

/** @typedef {"watch" | "play" | "build" | "debug"} Tab */
/** @typedef {{ version: 1, language: "en" | "ko" | null, theme: "light" | "dark" | null, speed: number }} Settings */
/** @typedef {{ id: string, data: string | Uint8Array, options: ReadOptions, input: Input }} Source */
/**
 * @typedef {object} Notice
 * @property {"good" | "warn" | "bad"} tone
 * @property {(words: Words) => string[]} lines A function, so that it follows the language.
 * @property {{ label: (words: Words) => string, run: () => void }} [offer]
 */

/**
 * @typedef {object} State
 * @property {Settings} settings
 * @property {boolean} isDark
 * @property {boolean} isEmbedded
 * @property {Tab} tab
 * @property {"open" | "share" | "settings" | null} dialog
 * @property {Notice[]} notices
 * @property {number} visit Counts the puzzles opened, each of which gets a history entry.
 * @property {Puzzle} puzzle
 * @property {string | null} example The id of the example that the puzzle is.
 * @property {number | null} seed The seed that the puzzle was made from.
 * @property {string | null} draft The id under which edits of the puzzle are saved.
 * @property {Source | null} source The paste or file that the puzzle is a case of.
 * @property {number} caseIndex
 * @property {Move[] | null} given The line to watch in place of the solver's.
 * @property {Move[]} played The player's own moves.
 * @property {Move[]} undone
 * @property {Move[]} moves The line on the timeline.
 * @property {Replay} replay
 * @property {Outcome} outcome
 * @property {number} cursor The step on show.
 * @property {boolean} isPlaying
 * @property {"best" | "advice" | null} searching
 * @property {number} searched How much of the running search is done, from 0 to 1.
 * @property {Progress | null} best From the start of the puzzle.
 * @property {Progress | null} advice From the position after `played`.
 * @property {Move | null} aim The move that the player is about to make.
 * @property {Cell | null} pointed
 * @property {Board | null} sketch The board during a brush stroke.
 * @property {{ cursor: number, cells: Cell[] } | null} marks Cells where someone's print differs.
 */

/** The puzzle and its replay are filled in before any view is built. */
export const state = /** @type {State} */ (
  /** @type {Partial<State>} */ ({ dialog: null, notices: [], visit: 0, searching: null, searched: 0 })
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
