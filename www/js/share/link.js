// What Share is to send: a replay or a challenge, of one board or of all.

import { setOnShow } from "../app/session.js";
import { LONGEST_CHAT_LINK, changeVisit, fragmentOfView, linkTo, visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { hasMoves } from "../engine/puzzle.js";
import { loneSet, saveSet, setOfCases, setOrNull } from "../sets/edit.js";

/** @import { BoardSet } from "../engine/engine.js" */

/** Made afresh each time that the dialog opens. */
export const choice = { isChallenge: false, isAll: true };

/** The cases of the open paste, until they are given a title and become the visit's set. @type {BoardSet | null} */
let cases = null;
/** The paste or the puzzle that was last sent as a challenge. @type {unknown} */
let challenged = null;

const subject = () => visit.source ?? visit.puzzle;

/** Whatever is or was a challenge starts as one, so that its answer is only ever sent on purpose. */
export async function resetChoice() {
  cases = visit.set ? null : await setOfCases();
  const isAtWork = hasMoves(visit.puzzle) && (visit.tab === "play" || visit.tab === "build");
  const wasChallenge = visit.set?.isChallenge || visit.source?.isChallenge || challenged === subject();
  choice.isChallenge = visit.isSealed || wasChallenge || isAtWork;
  choice.isAll = true;
  // Send all the cases of a paste only if the link stays short enough for a chat.
  if (!visit.set) choice.isAll = linkTo(sharedFragment("replay")).length <= LONGEST_CHAT_LINK;
}

/** Choosing Challenge marks the set as exercises for good, and choosing Replay does not undo that. @param {boolean} isChallenge */
export function chooseChallenge(isChallenge) {
  choice.isChallenge = isChallenge;
  if (!isChallenge) return;
  challenged = subject();
  if (visit.set && visit.draft) saveSet(wholeSet());
  else if (visit.set) changeVisit({ set: wholeSet() });
}

export const boardCount = () => (visit.set ?? cases)?.boards.length ?? 1;

export function wholeSet() {
  const set = setOnShow() ?? cases ?? loneSet();
  return { ...set, isChallenge: set.isChallenge || choice.isChallenge };
}

/** A view of what only this tab has, such as a recording, is left out. */
export const sharedView = () => (currentMode().isPrivate ? null : visit.view);

/** @param {"replay" | "embed"} mode For what is no challenge. */
export function sharedFragment(mode) {
  const { isChallenge, isAll } = choice;
  const set = setOrNull({ ...(isAll ? wholeSet() : loneSet()), isChallenge });
  if (isChallenge) return fragmentOfView("challenge", { ...visit, set, view: null, path: [] });
  return fragmentOfView(mode, { ...visit, set, view: sharedView() });
}
