// The program in the editor. Each tab has its own for each problem, and starts with the one that was saved last.
// Someone else's program, from a class table or a link, is borrowed: it covers the user's own until it is given back.

import { update } from "../../app/state.js";
import { load, save, tabStorage, tabValue } from "../../app/storage.js";
import { openProblem } from "../../app/visit.js";
import { isLanguage, likelyLanguages } from "./languages.js";
import { migrateCode } from "./migration.js";
import { addProgram, isUnsaved, newProgram, programsOf, removeProgram, saveProgram } from "./store.js";

/** @import { Language } from "./languages.js" */
/** @import { Program } from "./store.js" */

/** Removing fewer characters than this is always a plain edit. */
const SMALL_EDIT = 20;

/** By problem. @type {Map<string, Program>} */
const current = new Map();
/** By problem. @type {ReturnType<typeof tabValue<Record<string, Program | null>>>} */
const borrowed = tabValue("borrowed");

export const hasSource = (/** @type {{ source: string }} */ { source }) => source.trim() !== "";

/** @type {(problem?: string) => Readonly<Program>} */
export const currentProgram = (problem = openProblem()) =>
  borrowed.value?.[problem] ?? current.get(problem) ?? restore(problem);

/** An empty program, in the language that was chosen last. @param {string} problem */
function blankProgram(problem) {
  const program = newProgram(problem);
  const language = /** @type {Language | undefined} */ (load("language")?.language);
  return language && isLanguage(language) ? { ...program, language } : program;
}

/** @param {string} problem */
function restore(problem) {
  const kept = tabStorage.load(`editor:${problem}`);
  if (!kept) return makeCurrent(programsOf(problem)[0] ?? blankProgram(problem));
  const program = /** @type {Program} */ (kept.program);
  return makeCurrent(kept.isUnsaved ? saveProgram(program) : program);
}

/** Puts a program in the editor of its problem. The tab keeps a copy for a reload. @param {Program} program */
export function makeCurrent(program) {
  giveBack(program.problem);
  current.set(program.problem, program);
  tabStorage.save(`editor:${program.problem}`, hasSource(program) ? { program, isUnsaved: isUnsaved(program) } : null);
  update();
  return program;
}

/** Puts someone else's program in the editor of its problem, and leaves the user's own as it is. @param {Program} program */
export function borrow(program) {
  borrowed.set({ ...borrowed.value, [program.problem]: { ...program, isBorrowed: true } });
}

/** The user's own program is in the editor again. @param {string} problem */
export function giveBack(problem) {
  if (borrowed.value?.[problem]) borrowed.set({ ...borrowed.value, [problem]: null });
}

/** An editor with nothing in it starts afresh, so that it opens a program that has come in since. */
export function forgetEmptyEditors() {
  for (const [problem, program] of current) if (!hasSource(program)) current.delete(problem);
  update();
}

/** Saves a change to the current program. An empty one is not kept. @param {Partial<Program>} changes */
function change(changes) {
  const before = currentProgram();
  const changed = { ...before, ...changes };
  if (changed.isBorrowed) return borrow(changed);
  // A language that was chosen for an empty editor gives way to a paste that is plainly in another.
  const likely = likelyLanguages(changed.source);
  const isOpenToGuess = !changed.isLanguageChosen || !hasSource(before);
  if (isOpenToGuess && !likely.includes(changed.language))
    Object.assign(changed, { language: likely[0], isLanguageChosen: false });
  if (!hasSource(changed)) removeProgram(changed);
  makeCurrent(hasSource(changed) ? saveProgram(changed) : changed);
}

/** Starts a new program with this text. The one that was in the editor stays among the saved ones. */
export function startProgram(/** @type {string} */ text, name = "") {
  const before = currentProgram();
  const program = newProgram(before.problem, text.replace(/\r\n?/g, "\n"), name);
  if (!hasSource(program)) return makeCurrent({ ...program, language: before.language });
  if (before.isLanguageChosen && likelyLanguages(program.source).includes(before.language))
    Object.assign(program, { language: before.language, isLanguageChosen: true });
  return makeCurrent(addProgram(program));
}

/**
 * An edit that wipes out most of a program starts a new one, so that no solution is lost by typing over it.
 * @param {string} source
 * @param {boolean} isWholeReplaced Whether it was pasted over all of the text, however alike the two are.
 */
export function editSource(source, isWholeReplaced = false) {
  const { source: before, isBorrowed } = currentProgram();
  const removed = isWholeReplaced ? before.length : lengthRemoved(before, source);
  if (!isBorrowed && removed > Math.max(SMALL_EDIT, before.length / 2)) startProgram(source);
  else change({ source });
}

/** @type {(before: string, after: string) => number} What is left of `before` without the start and end they share. */
function lengthRemoved(before, after) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/**
 * Opens the problem's newest program in a language. With none, it corrects the language of the current program if that
 * could be right, and otherwise empties the editor.
 * @param {Language} language
 */
export function chooseLanguage(language) {
  const program = currentProgram();
  if (program.isBorrowed) return change({ language });
  save("language", { language });
  const likely = likelyLanguages(program.source);
  const saved = programsOf(program.problem).find((other) => other.language === language);
  const isMislabelled = likely.includes(language) && !likely.includes(program.language);
  if (saved && !isMislabelled) makeCurrent(saved);
  else if (likely.includes(language)) change({ language, isLanguageChosen: true });
  else makeCurrent({ ...newProgram(program.problem), language, isLanguageChosen: true });
}

/** The current program's language is no longer guessed. */
export const keepLanguage = () => change({ isLanguageChosen: true });

/**
 * Makes a copy of some code the user's own current program for a problem.
 * @param {Pick<Program, "language" | "source" | "name"> & { isLanguageChosen?: boolean }} code
 * @param {string} problem
 */
export function copyProgram({ language, source, name, isLanguageChosen = true }, problem) {
  makeCurrent(addProgram({ ...newProgram(problem, source, name), language, isLanguageChosen }));
}

/** The current program is for another problem. The open problem gets its earlier program back. */
export function moveProgram(/** @type {string} */ problem) {
  const program = currentProgram();
  if (program.isBorrowed) {
    giveBack(program.problem);
    return borrow({ ...program, problem, counterexample: null });
  }
  copyProgram(program, problem);
  if (!isUnsaved(currentProgram(problem))) removeProgram(program);
  const earlier = programsOf(program.problem).find(({ id }) => id !== program.id);
  makeCurrent(earlier ?? blankProgram(program.problem));
}

migrateCode(openProblem());
