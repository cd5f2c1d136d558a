// What the browser keeps. Every value is JSON with a `version`; README.md lists the lasting ones.

import { dismiss, warn } from "./notices.js";
import { update } from "./state.js";
import { words } from "../locales/words.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "chainfall:";
/** The keys whose last write to `localStorage` failed. @type {Set<string>} */
const unsaved = new Set();

/** @type {(key: string, area?: Area) => Record<string, unknown> | null} */
export function load(key, area = "localStorage") {
  try {
    const value = JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
    return value?.version === 1 ? value : null;
  } catch {
    return null;
  }
}

/**
 * Says whether it worked. What was meant to outlast the tab also warns, once for a key, until it has been saved.
 * @param {string} key
 * @param {object | null} value Null removes it.
 * @param {Area} area
 */
export function save(key, value, area = "localStorage") {
  let hasWorked = true;
  try {
    if (value) window[area].setItem(PREFIX + key, JSON.stringify({ ...value, version: 1 }));
    else window[area].removeItem(PREFIX + key);
  } catch {
    hasWorked = false;
  }
  if (area === "localStorage") noteWrite(key, hasWorked);
  return hasWorked;
}

/** What lasts as long as the tab. */
export const tabStorage = {
  load: (/** @type {string} */ key) => load(key, "sessionStorage"),
  idsOf: (/** @type {string} */ kind) => idsOf(kind, "sessionStorage"),
  /** The old value goes first, so that a failed save leaves nothing outdated. @type {(key: string, value: object | null) => boolean} */
  save: (key, value) => save(key, null, "sessionStorage") && save(key, value, "sessionStorage"),
};

/**
 * A value that views follow, and that comes back after a reload if it fitted in the storage.
 * @template {object} T
 * @param {string} key
 * @returns {{ value: T | null, set: (value: T | null) => void }}
 */
export function tabValue(key) {
  const kept = {
    value: /** @type {T | null} */ (tabStorage.load(key)),
    set(/** @type {T | null} */ value) {
      kept.value = value;
      update();
      tabStorage.save(key, value);
    },
  };
  return kept;
}

/** @type {(key: string, hasWorked: boolean) => void} */
function noteWrite(key, hasWorked) {
  if (hasWorked === isSaved(key)) return;
  if (hasWorked) {
    unsaved.delete(key);
    if (unsaved.size === 0) dismiss("notSaved");
    update();
  } else {
    unsaved.add(key);
    warn("notSaved", "page", () => words.breakdown.notSaved);
  }
}

/** False while the last write of a key to `localStorage` has failed. A view must ask before it says "kept". */
export const isSaved = (/** @type {string} */ key) => !unsaved.has(key);

/** @type {(kind: string, area?: Area) => string[]} The ids of the keys `kind:ID`, the oldest first. */
export function idsOf(kind, area = "localStorage") {
  const start = `${PREFIX}${kind}:`;
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length)).sort();
  } catch {
    return [];
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
