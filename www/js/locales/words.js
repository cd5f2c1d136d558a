// The tables of words, which always hold the current language.

import { loadPart } from "../engine/failures.js";

/** @typedef {import("./helpers/format.js").Table} Table */
/** @typedef {"en" | "ko"} Language */

/** The words of the frame and the board. Only the current language is downloaded, to keep a first picture small. */
export const words = /** @type {typeof import("./en.js").en} */ ({});

/** The features' tables, each with its words in both languages. @type {Map<object, Record<Language, object>>} */
const tables = new Map();
/** @type {Language} */
let wanted = "en";

/**
 * Gives a feature's table.
 * @template {object} T
 * @param {Record<Language, T>} languages
 * @returns {T}
 */
export function wordTable(languages) {
  const table = { ...languages[words.language ?? "en"] };
  tables.set(table, languages);
  return table;
}

/** If the language does not load, the last one stays, or English stands in. */
export async function useLanguage(/** @type {Language} */ language) {
  wanted = language;
  try {
    const loaded = language === "en" ? (await loadPart(import("./en.js"))).en : (await loadPart(import("./ko.js"))).ko;
    if (language !== wanted) return;
    Object.assign(words, loaded);
    for (const [table, languages] of tables) Object.assign(table, languages[language]);
  } catch (error) {
    if (!words.language && language !== "en") await useLanguage("en");
    throw error;
  }
}
