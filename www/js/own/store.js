// The user's own problems in the browser's storage. Each has a key of its own, and every tab follows its latest version.

import { fingerprint } from "../app/fingerprint.js";
import { newId, save } from "../app/storage.js";
import { collection, nextTime } from "../judge/programs/collection.js";
import { saveMakingRoom } from "../judge/programs/submissions.js";
import { BLANK, badFieldOf, plain } from "./format.js";

/** @import { Content } from "./format.js" */
/** @typedef {Content & { id: string, saved: number }} Kept */

const problems = collection(
  "problem",
  (stored) => !badFieldOf(stored),
  (/** @type {Kept} */ { saved }) => saved,
);

export const { list: listProblems, refresh: refreshProblems } = problems;

export const keptProblem = (/** @type {string} */ id) => listProblems().find((kept) => kept.id === id);

/** One that is not kept is blank. @type {(id: string) => Content} */
export const contentOf = (id) => keptProblem(id) ?? BLANK;

export const isUnsaved = (/** @type {string} */ id) => problems.unsaved.has(id);

export const newProblemId = () => `own-${newId()}`;

export const isProblemId = (/** @type {unknown} */ id) => typeof id === "string" && /^own-[0-9a-z]{1,40}$/.test(id);

/** Changes only the given fields, over what another tab may have stored meanwhile. @type {(id: string, changes: Partial<Content>) => void} */
export function changeProblem(id, changes) {
  const before = problems.unsaved.get(id) ?? problems.stored(id) ?? BLANK;
  const changed = { ...plain({ ...before, ...changes }), saved: nextTime() };
  problems.put({ ...changed, id }, (key) => saveMakingRoom(key, changed));
  // The last counterexample may be an illegal input that the old generator made.
  if (changes.generator) save(`counterexample:${id}`, null);
}

/** @param {string} id */
export function removeProblem(id) {
  problems.remove(id);
  save(`counterexample:${id}`, null);
}

/**
 * The id for a problem that comes from elsewhere: one that is free, or that holds this very content. It is the same
 * each time, so opening a link or a file twice gives one problem, and never overwrites one that has been edited.
 * @param {Content} content
 * @param {string} [wanted]
 */
export function idFor(content, wanted) {
  const json = JSON.stringify(plain(content));
  const after = (/** @type {string} */ taken) => `own-${fingerprint(taken + json).replace("-", "")}`;
  let id = wanted ?? after("");
  while (keptProblem(id) && JSON.stringify(plain(contentOf(id))) !== json) id = after(id);
  return id;
}
