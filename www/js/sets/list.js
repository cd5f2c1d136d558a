// The dialog that lists a set's boards.

import { button, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { thumbnail } from "../board/small-board.js";
import { gameOf } from "../engine/puzzle.js";
import { titleOf } from "../locales/titles.js";
import { doneBadge, isDone } from "./done.js";
import { boardsOfSet, openBoard, shownIndex, titleAt, titleOfSet } from "./navigation.js";
import { resultSection } from "./result.js";
import { say } from "./words.js";

export const title = titleOfSet;

export function content() {
  const boards = boardsOfSet();
  const progress = () => say.progress(boards.filter(({ puzzle }) => isDone(puzzle)).length, boards.length);
  return [soft(progress), resultSection(), h("ol", { class: "list boards" }, ...boards.map(item))];
}

/** @type {(board: import("../engine/engine.js").Member, index: number) => HTMLElement} */
function item({ puzzle, note }, index) {
  const label = [
    thumbnail(puzzle),
    h("span", {}, h("b", {}, titleAt(index)), h("span", { class: "soft" }, note || titleOf(gameOf(puzzle)))),
    doneBadge(() => puzzle),
  ];
  const isShown = index === shownIndex();
  const open = button(label, () => openBoard(index), { "aria-current": isShown, autofocus: isShown });
  return h("li", {}, open);
}
