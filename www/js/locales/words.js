// The one way in which words are loaded: a table for each feature, holding only the current language.

import { loadPart } from "../engine/failures.js";
import { importGameWords } from "./games/list.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { GameWords } from "./games/types.js" */
/** @typedef {import("./helpers/format.js").Table} Table */
/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<Language, () => Promise<Record<string, unknown>>>} Sources */

/** The tables in use, each with the modules that fill it. @type {Map<object, Sources>} */
const tables = new Map();
/** @type {Language} */
let wanted = "en";

/** The features' tables, each with its words in both languages. @type {Map<object, Record<Language, object>>} */
const featureTables = new Map();

/**
 * Gives a table that always holds the current language.
 * @template {object} T
 * @param {Record<Language, T>} languages
 * @returns {T}
 */
export function wordTable(languages) {
  const table = { ...languages[words.language ?? "en"] };
  featureTables.set(table, languages);
  return table;
}

/**
 * Gives a table that `fillTables` downloads.
 * It is empty while modules are being evaluated, so read it only inside functions.
 * @template {object} T
 * @param {{ en: () => Promise<{ en: T }>, ko: () => Promise<{ ko: NoInfer<T> }> }} sources
 * @returns {T}
 */
export function lazyTable(sources) {
  const table = /** @type {T} */ ({});
  tables.set(table, sources);
  return table;
}

/** The words of the frame and the board, and those that several features share. */
export const words = lazyTable({ en: () => import("./en.js"), ko: () => import("./ko.js") });

/** The engine's errors and notes. A first picture does without them, so they come with the first lazy feature. */
export const errorWords = /** @type {typeof import("./errors/en.js").en} */ ({});

/** Each game's own words. A first picture has only those of its game. */
export const gameWords = /** @type {Record<Game, GameWords>} */ ({});

/** Fills all tables at the same moment, so that the page never shows two languages. */
async function fillTables() {
  const language = wanted;
  const asked = [...tables];
  const modules = await loadPart(Promise.all(asked.map(([, sources]) => sources[language]())));
  if (language !== wanted || asked.length !== tables.size) return fillTables();
  for (const [index, [table]] of asked.entries()) Object.assign(table, modules[index][language]);
  for (const [table, languages] of featureTables) Object.assign(table, languages[language]);
}

/** If the language does not load, the last one stays, or English stands in. */
export async function useLanguage(/** @type {Language} */ language) {
  wanted = language;
  try {
    await fillTables();
  } catch (error) {
    wanted = words.language ?? "en";
    await fillTables();
    throw error;
  }
}

/** Must be done before a board of one of these games is shown. */
export function loadGameWords(/** @type {Game[]} */ ...games) {
  for (const game of games) {
    const load = () => importGameWords(game);
    gameWords[game] ??= lazyTable({ en: load, ko: load });
  }
  return fillTables();
}

export function loadErrorWords() {
  tables.set(errorWords, { en: () => import("./errors/en.js"), ko: () => import("./errors/ko.js") });
  return fillTables();
}
