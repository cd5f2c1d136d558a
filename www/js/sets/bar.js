// Above the board: its title and note, and the way through its set.

import { button, iconButton, spread } from "../app/controls.js";
import { h } from "../app/dom.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { doneBadge, markDoneWhenFinished } from "./done.js";
import { boardsOfSet, openBoard, shownIndex, titleAt } from "./navigation.js";
import { say } from "./words.js";

const note = () => visit.set?.boards[shownIndex()].note ?? "";

export function bar() {
  const count = boardsOfSet().length;
  const noteLine = h("p", { class: "note", tabindex: 0, hidden: () => !note() }, note);
  if (count === 1) return [h("h2", {}, () => visit.set?.boards[0].title ?? ""), noteLine];

  markDoneWhenFinished();
  const label = [
    h("span", { class: "soft" }, () => `${shownIndex() + 1} / ${count}`),
    h("span", { class: "ellipsis" }, () => titleAt(shownIndex())),
    doneBadge(() => visit.puzzle),
  ];
  const current = visit.isEmbedded
    ? h("h2", { class: "current" }, label)
    : button(label, () => update({ dialog: "set" }), { class: "current", title: say.list });
  const previous = iconButton("back", say.previous, () => openBoard(shownIndex() - 1), {
    repeats: true,
    usable: () => shownIndex() > 0,
  });
  const next = iconButton("next", say.next, () => openBoard(shownIndex() + 1), {
    repeats: true,
    usable: () => shownIndex() < count - 1,
  });
  return [spread(previous, current, next), noteLine];
}
