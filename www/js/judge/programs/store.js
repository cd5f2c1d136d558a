// The user's programs in the browser's storage. Each has a key of its own, so saving one cannot harm another.

import { update } from "../../app/state.js";
import { idsOf, load, newId, save } from "../../app/storage.js";
import { LANGUAGE_NAMES, likelyLanguages } from "./languages.js";
import { refreshSubmissions, saveMakingRoom } from "./submissions.js";

/** @import { Language } from "./languages.js" */
/**
 * @typedef {object} Program
 * @property {string} id
 * @property {string} problem
 * @property {Language} language
 * @property {boolean} isLanguageChosen Otherwise it is guessed again after each edit.
 * @property {string} source
 * @property {string} name Of the file that it came from, or empty.
 * @property {number} saved When it was last stored, in milliseconds since 1970.
 * @property {boolean} [isBorrowed] Whether it is someone else's, which is never stored and earns the user no verdict.
 * @property {string | null} [counterexample] What a borrowed program is known to fail on.
 * @property {boolean} [isFromTable] Whether it was borrowed from the class table.
 */

/** What the browser refused to store, by id. It lasts until the page is closed. @type {Map<string, Program>} */
const unsaved = new Map();

/** @param {string} id */
function storedProgram(id) {
  const stored = load(`program:${id}`);
  // A newer copy of the page on the same origin may have more languages.
  const isKnown = typeof stored?.source === "string" && `${stored.language}` in LANGUAGE_NAMES;
  return isKnown ? /** @type {Program} */ ({ ...stored, id }) : null;
}

/** Views ask for the list after every change of the page, so it is read only when it has changed. @type {Program[] | null} */
let listed = null;

/** To be called when something else has changed the storage. */
export function refreshPrograms() {
  listed = null;
  update();
}

addEventListener("storage", refreshPrograms);

/** The programs of all problems, the newest first. */
export function listPrograms() {
  if (listed) return listed;
  const stored = idsOf("program").flatMap((id) => (unsaved.has(id) ? [] : (storedProgram(id) ?? [])));
  listed = [...[...unsaved.values()].reverse(), ...stored.sort((a, b) => b.saved - a.saved)];
  return listed;
}

export const programsOf = (/** @type {string} */ wanted) => listPrograms().filter(({ problem }) => problem === wanted);

export const isUnsaved = (/** @type {Program} */ { id }) => unsaved.has(id);

/** What another tab has made of a program since this tab loaded or saved it. @param {Program} program */
export function newerVersionOf({ id, saved, source }) {
  const stored = storedProgram(id);
  return stored && stored.saved !== saved && stored.source !== source ? stored : null;
}

/** Two saves in one millisecond must still differ, since the time tells versions apart and orders them. */
let lastSaved = 0;

/**
 * Stores a program, and gives it as it was stored. If another tab has changed it meanwhile, that version stays, and
 * this one gets a new id.
 * @param {Program} program
 * @returns {Program}
 */
export function saveProgram(program) {
  listed = null;
  unsaved.delete(program.id);
  const id = newerVersionOf(program) ? newId() : program.id;
  lastSaved = Math.max(Date.now(), lastSaved + 1);
  const saved = { ...program, id, saved: lastSaved };
  if (saveMakingRoom(`program:${id}`, { ...saved, version: 1 })) return saved;
  unsaved.set(id, { ...program, id });
  return { ...program, id };
}

/** @type {(problem: string, source?: string, name?: string) => Program} One that is not stored yet. */
export function newProgram(problem, source = "", name = "") {
  const [language] = likelyLanguages(source);
  return { id: newId(), problem, language, isLanguageChosen: false, source, name, saved: 0 };
}

/** Stores a new program. If its problem has the same source already, that one becomes the newest. */
export function addProgram(/** @type {Program} */ program) {
  // Another tab may have edited the twin a moment ago.
  listed = null;
  const twin = programsOf(program.problem).find(({ source }) => source === program.source);
  if (!twin) return saveProgram(program);
  const { language, isLanguageChosen } = program.isLanguageChosen ? program : twin;
  return saveProgram({ ...twin, language, isLanguageChosen, name: program.name || twin.name });
}

/** A version that this tab has not seen stays. @param {Program} program */
export function removeProgram(program) {
  listed = null;
  unsaved.delete(program.id);
  if (!newerVersionOf(program)) save(`program:${program.id}`, null);
  refreshSubmissions();
}
