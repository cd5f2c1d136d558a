// The Open dialog: paste or pick a file, or choose from the gallery.

import { Refusal } from "../engine/engine.js";
import { intake, submit, takeFile, takeText } from "../state/intake.js";
import { GAMES } from "../state/puzzle.js";
import { LONGEST_KEPT_TEXT } from "../state/source.js";
import { update } from "../state/state.js";
import { button, failureOf, field, row, select } from "../ui/controls.js";
import { h, whenChanged } from "../ui/dom.js";
import { words } from "../wording/words.js";
import { draftsSection, examplesSection } from "./gallery.js";

/** @import { Game } from "../engine/engine.js" */

export const content = () => [pasteSection(), examplesSection(), draftsSection()];

const faultyLine = () => (intake.error instanceof Refusal && intake.text ? intake.error.problem.line : null);

/** @param {Partial<typeof intake>} changes */
function change(changes) {
  Object.assign(intake, changes);
  update();
}

function pasteSection() {
  const say = words.open;
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", hidden: true, onchange: pick });
  async function pick() {
    if (picker.files?.[0]) await takeFile(picker.files[0]);
    picker.value = "";
  }
  /** @type {[Game | null, string][]} */
  const games = [[null, say.detect], ...GAMES.map((game) => /** @type {[Game, string]} */ ([game, words.games[game]]))];
  /** @type {HTMLInputElement} */
  const number = h("input", {
    inputmode: "numeric",
    size: 4,
    value: () => intake.number,
    oninput: () => change({ number: (number.value = number.value.replace(/\D/g, "").slice(0, 9)) }),
  });
  const numberField = h(
    "label",
    { class: "field", hidden: () => !intake.game },
    h("span", {}, () => (intake.game === "bricks" ? words.build.shots : words.build.pop)),
    number,
  );
  return h(
    "section",
    { class: "stack" },
    field(say.paste, textBox()),
    h("p", { class: "soft", hidden: () => intake.data === null || intake.text !== "" }, say.tooLongToShow),
    failureOf(() => intake.error),
    row(
      field(
        words.build.game,
        select(
          games,
          () => intake.game,
          (game) => change({ game }),
        ),
      ),
      numberField,
      button(say.file, () => picker.click()),
      button(say.submit, submit, { class: "primary" }),
    ),
    picker,
  );
}

function textBox() {
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    // On a phone the focus would bring up a keyboard over the gallery.
    autofocus: matchMedia("(pointer: fine)").matches,
    placeholder: words.open.placeholder,
    class: () => (faultyLine() ? "marked" : null),
    style: () => `--line-index: ${(faultyLine() ?? 1) - 1}`,
    "aria-invalid": () => intake.error !== null,
    oninput: () => change({ text: box.value, data: null, error: null }),
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(),
    onpaste(event) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_KEPT_TEXT) return;
      event.preventDefault();
      takeText(text);
    },
  });
  whenChanged(
    () => [intake.text],
    () => box.value !== intake.text && (box.value = intake.text),
  );
  whenChanged(
    () => [intake.error],
    () => requestAnimationFrame(() => showFault(box)),
  );
  // What was opened last is selected, so that the next paste replaces it.
  if (!intake.error) box.select();
  return box;
}

/** @param {HTMLTextAreaElement} box */
function showFault(box) {
  const line = faultyLine();
  if (!line) return;
  const start = box.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.setSelectionRange(start, start);
  box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
}
