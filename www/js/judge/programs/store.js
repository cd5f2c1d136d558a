// The user's programs in the browser's storage. No tab overwrites a version that it has not seen.

import { newId } from "../../app/storage.js";
import { collection, nextTime } from "./collection.js";
import { isLanguage, likelyLanguages } from "./languages.js";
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

/** @type {ReturnType<typeof collection<Program>>} */
const programs = collection(
  "program",
  ({ source, language }) => typeof source === "string" && isLanguage(language),
  (program) => (isUnsaved(program) ? Number.MAX_VALUE : program.saved),
);

export const { list: listPrograms, refresh: refreshPrograms } = programs;

export const programsOf = (/** @type {string} */ wanted) => listPrograms().filter(({ problem }) => problem === wanted);

export const isUnsaved = (/** @type {Program} */ { id }) => programs.unsaved.has(id);

/** What another tab has made of a program since this tab loaded or saved it. @param {Program} program */
export function newerVersionOf({ id, saved, source }) {
  const stored = programs.stored(id);
  return stored && stored.saved !== saved && stored.source !== source ? stored : null;
}

/**
 * Stores a program, and gives it as it was stored. If another tab has changed it meanwhile, that version stays, and
 * this one gets a new id.
 * @param {Program} program
 * @returns {Program}
 */
export function saveProgram(program) {
  programs.unsaved.delete(program.id);
  const version = newerVersionOf(program) ? { ...program, id: newId() } : program;
  // It takes the new time only if it is stored, so that the older version in the storage is not taken for a newer one.
  const stamped = { ...version, saved: nextTime() };
  return programs.put(version, (key) => saveMakingRoom(key, stamped)) ? stamped : version;
}

/** @type {(problem: string, source?: string, name?: string) => Program} One that is not stored yet. */
export function newProgram(problem, source = "", name = "") {
  const [language] = likelyLanguages(source);
  return { id: newId(), problem, language, isLanguageChosen: false, source, name, saved: 0 };
}

/** Stores a new program. If its problem has the same source already, that one becomes the newest. */
export function addProgram(/** @type {Program} */ program) {
  // Another tab may have edited the twin a moment ago.
  refreshPrograms();
  const twin = programsOf(program.problem).find(({ source }) => source === program.source);
  if (!twin) return saveProgram(program);
  const { language, isLanguageChosen } = program.isLanguageChosen ? program : twin;
  return saveProgram({ ...twin, language, isLanguageChosen, name: program.name || twin.name });
}

/** A version that this tab has not seen stays. @param {Program} program */
export function removeProgram(program) {
  programs.unsaved.delete(program.id);
  if (newerVersionOf(program)) refreshPrograms();
  else programs.remove(program.id);
  refreshSubmissions();
}
