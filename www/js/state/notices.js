// Messages above the board, and turning any failure into one.

import { Breakdown, Refusal } from "../engine/engine.js";
import { state, update } from "./state.js";

/** @import { Notice } from "./state.js" */
/** @import { Words } from "../wording/words.js" */

/** @param {Notice} notice */
export function notify(notice) {
  // A new error replaces the last one, so that a repeated mistake does not bury the board.
  update({ notices: [...state.notices.filter(({ tone }) => tone !== "bad" || notice.tone !== "bad"), notice] });
}

/** @param {Notice} notice */
export function dismiss(notice) {
  update({ notices: state.notices.filter((other) => other !== notice) });
}

/**
 * @param {unknown} error
 * @param {Words} words
 */
export function explain(error, words) {
  if (error instanceof Refusal) return words.problem(error.problem);
  if (error instanceof Breakdown) return words.breakdown[error.key];
  return words.breakdown.unexpected(String(error));
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal || error instanceof Breakdown)) console.error(error);
  notify({ tone: "bad", lines: (words) => [explain(error, words)] });
}
