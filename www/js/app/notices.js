// Messages above the board, and turning any failure into one.

import { Breakdown, Refusal, loadPart } from "../engine/engine.js";
import { state, update } from "./state.js";
import { words } from "../locales/words.js";

/** @import { Notice } from "./state.js" */

/** @param {Notice} notice */
export function notify(notice) {
  update({ notices: [...state.notices.filter(({ topic }) => topic !== notice.topic), notice] });
}

/** @param {string} topic */
export function dismiss(topic) {
  update({ notices: state.notices.filter((notice) => notice.topic !== topic) });
}

/** @type {(topic: string, about: Notice["about"], sentence: () => string, offer?: Notice["offer"]) => void} */
export function warn(topic, about, sentence, offer) {
  notify({ topic, about, tone: "warn", lines: () => [sentence()], offer });
}

/** A first picture does without these. @type {typeof import("../locales/errors.js").errorWords | undefined} */
let errorWords;

export async function loadErrorWords() {
  ({ errorWords } = await loadPart(import("../locales/errors.js")));
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return errorWords?.problem(error.problem) ?? error.message;
  if (state.isOutdated) return words.breakdown.outdated;
  if (error instanceof Breakdown) return words.breakdown[error.key];
  return words.breakdown.unexpected(String(error));
}

/**
 * Whether the host has another release by now. Some hosts then no longer have this one's files.
 * Asking also renews the browser's cached copy of the page.
 */
export async function isReplaced() {
  try {
    const { release } = document.documentElement.dataset;
    const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
    return page.includes('data-release="') && !page.includes(`data-release="${release}"`);
  } catch {
    return false;
  }
}

export const RELOAD = { label: () => words.reload, run: () => location.reload() };

/**
 * Says whether a failure may be for want of a file that a new release has replaced, so that a reload will mend it.
 * @param {unknown} error
 */
export async function needsReload(error) {
  if (error instanceof Refusal) return false;
  if (!state.isOutdated && (await isReplaced())) update({ isOutdated: true });
  return Boolean(state.isOutdated);
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal || error instanceof Breakdown)) console.error(error);
  /** @type {Notice} */
  const notice = { topic: "error", about: "puzzle", tone: "bad", lines: () => [explain(error)] };
  const tell = () => notify(notice);
  // If the words for the engine's errors do not load, its own English does.
  if (error instanceof Refusal && !errorWords) loadErrorWords().then(tell, tell);
  else tell();
  needsReload(error).then((isNeeded) => isNeeded && notify({ ...notice, tone: "warn", offer: RELOAD }));
}
