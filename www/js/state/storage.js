// What the browser keeps. Every value is JSON with a `version`; docs/links.md lists them.

import { notify } from "./notices.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {{ version: 1, link: string, saved: number }} Draft */

const PREFIX = "chainfall:";
let hasWarned = false;

/**
 * @param {string} key
 * @param {Area} area
 * @returns {Record<string, unknown> | null}
 */
export function load(key, area = "localStorage") {
  try {
    const value = JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
    return value?.version === 1 ? value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {{ version: 1 } & Record<string, unknown> | null} value Null removes it.
 * @param {Area} area
 */
export function save(key, value, area = "localStorage") {
  try {
    if (value) window[area].setItem(PREFIX + key, JSON.stringify(value));
    else window[area].removeItem(PREFIX + key);
  } catch {
    if (!hasWarned) notify({ tone: "warn", lines: (words) => [words.breakdown.storageBlocked] });
    hasWarned = true;
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

// Each draft has its own key, so that neither another tab nor another puzzle can overwrite it.

/** @param {string} id */
export function loadDraft(id) {
  const draft = load(`draft:${id}`);
  return typeof draft?.link === "string" ? /** @type {Draft} */ (draft) : null;
}

/**
 * @param {string} id
 * @param {string | null} link Null removes it.
 */
export function saveDraft(id, link, saved = Date.now()) {
  save(`draft:${id}`, link === null ? null : { version: 1, link, saved });
}

/** The newest first. */
export function listDrafts() {
  /** @type {string[]} */
  let keys;
  try {
    keys = Object.keys(localStorage);
  } catch {
    return [];
  }
  const ids = keys.filter((key) => key.startsWith(`${PREFIX}draft:`)).map((key) => key.split(":")[2]);
  const drafts = ids.flatMap((id) => [loadDraft(id)].flatMap((draft) => (draft ? [{ id, ...draft }] : [])));
  return drafts.sort((a, b) => b.saved - a.saved);
}
