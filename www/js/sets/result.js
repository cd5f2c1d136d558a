// A set's result as a short text, for a student to hand in.

import { copyButton, field, output, row, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { update } from "../app/state.js";
import { isDone, markOf } from "./done.js";
import { boardsOfSet, titleAt, titleOfSet } from "./navigation.js";
import { say } from "./words.js";

const LONGEST_NAME = 40;

let name = "";

function resultText() {
  const marks = boardsOfSet().map(({ puzzle }) => markOf(puzzle));
  const solved = marks.filter((mark) => mark?.how === "solved").length;
  const lines = marks.map((mark, index) => {
    const how = mark ? say.result.how[mark.how ?? "done"] : say.result.notDone;
    return `${index + 1}. ${titleAt(index)}: ${how}${mark?.answer ? ` (${mark.answer})` : ""}`;
  });
  // Swedish dates are in the order year, month, day.
  const heading = [titleOfSet(), name.trim(), new Date().toLocaleDateString("sv")].filter(Boolean).join(" · ");
  return [heading, say.result.total(solved, marks.length), ...lines].join("\n");
}

/** It is open once every board is done. Before that it is folded, for a student who must hand in a part. */
export function resultSection() {
  const done = boardsOfSet().filter(({ puzzle }) => isDone(puzzle)).length;
  if (done === 0) return null;
  /** @type {HTMLInputElement} */
  const nameBox = h("input", { value: name, maxlength: LONGEST_NAME, autocomplete: "name", oninput: rename });
  function rename() {
    name = nameBox.value;
    update();
  }
  return h(
    "details",
    { class: "set-result", open: done === boardsOfSet().length },
    h("summary", {}, say.result.title),
    stack(
      output(say.result.title, resultText),
      row(field(say.result.name, nameBox), copyButton(say.result.copy, resultText, { class: "primary" })),
    ),
  );
}
