// The dialog that lists a set's boards, and gives the result as a short text for a student to hand in.

import { buttonItem, copyButton, field, output, row, soft, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { boundTo } from "../app/text-boxes.js";
import { visit } from "../app/visit.js";
import { thumbnail } from "../board/small-board.js";
import { gameOf } from "../engine/puzzle.js";
import { today } from "../locales/helpers/format.js";
import { titleOf } from "../locales/titles.js";
import { doneBadge, isDone, markOf } from "./done.js";
import { boardsOfSet, openBoard, shownIndex, titleAt } from "./navigation.js";
import { say } from "./words.js";

const LONGEST_NAME = 40;

let name = "";

const doneCount = () => boardsOfSet().filter(({ puzzle }) => isDone(puzzle)).length;

export const title = () => visit.set?.title || say.boards(boardsOfSet().length);

export const content = () => [
  soft(() => say.progress(doneCount(), boardsOfSet().length)),
  doneCount() > 0 && resultSection(),
  h("ol", { class: "list boards" }, boardsOfSet().map(item)),
];

/** @type {(board: import("../engine/engine.js").Member, index: number) => HTMLElement} */
function item({ puzzle, note }, index) {
  const label = [
    thumbnail(puzzle),
    h("span", {}, h("b", {}, titleAt(index)), h("span", { class: "soft ellipsis" }, note || titleOf(gameOf(puzzle)))),
    doneBadge(() => puzzle),
  ];
  const isShown = index === shownIndex();
  return buttonItem(label, () => openBoard(index), { "aria-current": isShown, autofocus: isShown });
}

function resultText() {
  const marks = boardsOfSet().map(({ puzzle }) => markOf(puzzle));
  const solved = marks.filter((mark) => mark?.how === "solved").length;
  const lines = marks.map((mark, index) => {
    const how = mark ? say.result.how[mark.how ?? "done"] : say.result.notDone;
    return `${index + 1}. ${titleAt(index)}: ${how}${mark?.answer ? ` (${mark.answer})` : ""}`;
  });
  const heading = [title(), name.trim(), today()].filter(Boolean).join(" · ");
  return [heading, say.result.total(solved, marks.length), ...lines].join("\n");
}

/** It is open once every board is done. Before that it is folded, for a student who must hand in a part. */
function resultSection() {
  const rename = (/** @type {string} */ typed) => (name = typed);
  const nameBox = h("input", { maxlength: LONGEST_NAME, autocomplete: "name", ...boundTo(() => name, rename) });
  return h(
    "details",
    { class: "set-result", open: doneCount() === boardsOfSet().length },
    h("summary", {}, say.result.title),
    stack(
      output(say.result.title, resultText),
      row(field(say.result.name, nameBox), copyButton(say.result.copy, resultText, { class: "primary" })),
    ),
  );
}
