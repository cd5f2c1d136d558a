// The boards and sets that the user has made. Each has its own key, so that saving one cannot harm another.

import { loadLink } from "../app/load-games.js";
import { warn } from "../app/notices.js";
import { openScene, sceneOf, setOnShow } from "../app/session.js";
import { idsOf, load, newId, save } from "../app/storage.js";
import { changeVisit, fragmentOfPuzzle, visit } from "../app/visit.js";
import { readLink, unwrap, writeLink } from "../engine/engine.js";
import { say } from "./words.js";

/** @typedef {{ id: string, link: string, saved: number, isSealed: boolean }} Draft */

export const keyOfDraft = (/** @type {string} */ id) => `draft:${id}`;

/** @type {(id: string) => Draft | null} */
export function loadDraft(id) {
  const { link, saved, isSealed } = load(keyOfDraft(id)) ?? {};
  return typeof link === "string" ? { id, link, saved: Number(saved) || 0, isSealed: isSealed === true } : null;
}

const storedDrafts = () => idsOf("draft").flatMap((id) => loadDraft(id) ?? []);

/**
 * The newest first, and equal ones once. Those stay stored apart: were they merged, an edit that only passes through a
 * saved board would go on to overwrite it.
 */
export function listDrafts() {
  const drafts = storedDrafts().sort((a, b) => b.saved - a.saved);
  return drafts.filter((draft) => draft === drafts.find(({ link }) => link === draft.link));
}

/** Must be done before drafts are shown or opened. */
export const loadGamesOfDrafts = () => Promise.all(listDrafts().map(({ link }) => loadLink(link)));

/** @param {Draft} draft */
export function openDraft({ id, link, isSealed }) {
  const { scene, set } = readLink(link);
  openScene(scene, { tab: "build", draft: id, set, isSealed: isSealed || Boolean(set?.isChallenge) });
}

/** The open board or set as a draft holds it. A set's link is the same whichever of its boards is on show. */
export function draftLink() {
  const set = setOnShow();
  if (!set) return fragmentOfPuzzle();
  const [{ puzzle }] = set.boards;
  return unwrap(writeLink(sceneOf(puzzle, "replay"), null, { ...set, shown: 0 }));
}

/**
 * Saves the open board or set in its draft, or in a new one if it has none. If the draft holds something else by now,
 * such as another tab's edit, that stays, and this becomes a draft of its own.
 * @param {string | null} expected The link that the draft held when this tab last saw it.
 */
export function saveVisit(expected) {
  const link = draftLink();
  const held = visit.draft ? loadDraft(visit.draft) : null;
  const hasConflict = held !== null && held.link !== expected && held.link !== link;
  const id = visit.draft && !hasConflict ? visit.draft : newId();
  const isStored = storeDraft({ id, link, saved: Date.now(), isSealed: visit.isSealed });
  if (isStored && hasConflict) warn("draftCopied", "visit", () => say.draftCopied);
  changeVisit({ draft: id });
}

/** Says whether it worked. */
const storeDraft = (/** @type {Draft} */ { id, ...fields }) => save(keyOfDraft(id), fields);

/** Puts a deleted draft back, beside any that has taken its id meanwhile. */
export const restoreDraft = (/** @type {Draft} */ draft) =>
  storeDraft(loadDraft(draft.id) ? { ...draft, id: newId() } : draft);

export const removeDraft = (/** @type {string} */ id) => save(keyOfDraft(id), null);

/** Deletes a listed draft with all that equal it, and gives what it held at that moment. */
export function removeListedDraft(/** @type {string} */ id) {
  const draft = loadDraft(id);
  for (const other of storedDrafts()) if (other.link === draft?.link) removeDraft(other.id);
  return draft;
}
