// The dialog that lists a set's boards.

import { paletteFor } from "../draw/palette.js";
import { thumbnail } from "../draw/thumbnail.js";
import { sceneOfLink } from "../engine/engine.js";
import { state } from "../state/state.js";
import { visit } from "../state/visit.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { wordsOf } from "../wording/sentences.js";
import { boardsOfSet, isDone, openBoard } from "./walk.js";
import { saySets as say, titleAt } from "./words.js";

export const title = () => visit.set?.title || say().boards(boardsOfSet().length);

export function content() {
  const boards = boardsOfSet();
  const items = boards.map((board, index) => {
    const { puzzle } = sceneOfLink(board.link);
    const label = [
      thumbnail(puzzle, paletteFor(state.isDark)),
      h("span", {}, h("b", {}, titleAt(index)), h("span", { class: "soft" }, board.note || wordsOf(puzzle).title)),
      h("span", { class: "badge good", hidden: () => !isDone(board) }, say().done),
    ];
    const isShown = index === visit.set?.shown;
    return h(
      "li",
      {},
      button(label, () => openBoard(index), { "aria-current": isShown, autofocus: isShown }),
    );
  });
  return [
    h("p", { class: "soft" }, () => say().progress(boards.filter(isDone).length, boards.length)),
    h("ol", { class: "list boards" }, ...items),
  ];
}
