// Going from one board of a set to another.

import { contextOfCase, openScene, sceneOf, setOnShow } from "../app/session.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { isDone } from "./done.js";
import { say } from "./words.js";

export const boardsOfSet = () => setOnShow()?.boards ?? [];
export const shownIndex = () => visit.set?.shown ?? 0;
export const titleAt = (/** @type {number} */ index) => visit.set?.boards[index].title || say.board(index + 1);

/** @param {number} index */
export function openBoard(index) {
  const { set, tab, isEmbedded, draft } = visit;
  update({ dialog: null });
  if (!set || index === set.shown) return;
  const scene = sceneOf(set.boards[index].puzzle);
  const mode = set.isChallenge ? "challenge" : scene.mode;
  const context = { ...contextOfCase(index, scene.puzzle), isEmbedded, draft };
  // Whoever is making the set, or testing a program on it, stays at that work.
  const keepsTab = tab === "build" || tab === "code";
  openScene({ ...scene, mode }, keepsTab ? { ...context, tab } : context);
}

/** The next board that is not done, or the list if there is none. */
export function openNextBoard() {
  const boards = boardsOfSet();
  const others = boards.slice(1).map((_, offset) => (shownIndex() + 1 + offset) % boards.length);
  const next = others.find((index) => !isDone(boards[index].puzzle));
  if (next !== undefined || visit.isEmbedded) openBoard(next ?? others[0]);
  else update({ dialog: "set" });
}
