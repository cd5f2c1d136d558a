// The user's own problems in the browser's storage. Each has a key of its own, and every tab follows its latest version.

import { fingerprint } from "../app/fingerprint.js";
import { update } from "../app/state.js";
import { idsOf, load, newId, save } from "../app/storage.js";
import { saveMakingRoom } from "../judge/programs/submissions.js";
import { BLANK, badFieldOf, plain } from "./format.js";

/** @import { Content } from "./format.js" */
/** @typedef {Content & { id: string, saved: number }} Kept */

const keyOf = (/** @type {string} */ id) => `problem:${id}`;

/** What the browser refused to store. It lasts until the page is closed. @type {Map<string, Kept>} */
const unsaved = new Map();
/** Views ask after every change of the page, so the storage is read only when it has changed. @type {Kept[] | null} */
let listed = null;

/** To be called when something else has changed the storage. */
export function refreshProblems() {
  listed = null;
  update();
}

addEventListener("storage", refreshProblems);

/** @type {(id: string) => Kept[]} */
function stored(id) {
  const value = load(keyOf(id));
  if (!value || badFieldOf(value)) return [];
  return [{ ...plain(/** @type {Content} */ (value)), id, saved: Number(value.saved) || 0 }];
}

/** The one that was changed last comes first. */
export function listProblems() {
  const ids = () => idsOf("problem").filter((id) => !unsaved.has(id));
  listed ??= [...unsaved.values(), ...ids().flatMap(stored)].sort((one, other) => other.saved - one.saved);
  return listed;
}

export const keptProblem = (/** @type {string} */ id) => listProblems().find((kept) => kept.id === id);

/** One that is not kept is blank. @type {(id: string) => Content} */
export const contentOf = (id) => keptProblem(id) ?? BLANK;

export const isUnsaved = (/** @type {string} */ id) => unsaved.has(id);

export const newProblemId = () => `own-${newId()}`;

export const isProblemId = (/** @type {unknown} */ id) => typeof id === "string" && /^own-[0-9a-z]{1,40}$/.test(id);

/** Changes only the given fields, over what another tab may have stored meanwhile. @type {(id: string, changes: Partial<Content>) => void} */
export function changeProblem(id, changes) {
  const before = unsaved.get(id) ?? stored(id)[0] ?? BLANK;
  const kept = { ...plain({ ...before, ...changes }), saved: Date.now() };
  if (saveMakingRoom(keyOf(id), { ...kept, version: 1 })) unsaved.delete(id);
  else unsaved.set(id, { ...kept, id });
  // The last counterexample may be an illegal input that the old generator made.
  if (changes.generator) save(`counterexample:${id}`, null);
  refreshProblems();
}

/** @param {string} id */
export function removeProblem(id) {
  unsaved.delete(id);
  save(keyOf(id), null);
  save(`counterexample:${id}`, null);
  refreshProblems();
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
