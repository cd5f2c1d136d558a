// The Build tab: paint a board and set its rules.

import { rulesCard } from "../app/about.js";
import { button, icon, iconButton, provided, row, smallButton } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { unseal } from "../app/session.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { tileStyle } from "../board/chip.js";
import { sealed } from "../board/mode.js";
import { cursorKeys } from "../board/pointer.js";
import { valueName } from "../board/sentences.js";
import { answerBox, wallQueue } from "../board/status.js";
import { bare } from "../board/step.js";
import { loadWholeEngine } from "../engine/engine.js";
import { gameOf, groupsOf, symbolOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { boardCard } from "./board-card.js";
import { brush, brushes, chooseBrush, erased, paintPointed, paintWithPointer } from "./brush.js";
import { canRedoEdit, canUndoEdit, redoEdit, undoEdit } from "./editor.js";
import { pairsCard } from "./pairs-card.js";
import { queueEditor } from "./queue.js";
import { say } from "./words.js";

/** @import { Keys, Mode } from "../board/mode.js" */

export const ready = loadWholeEngine;

/** @type {Mode} */
export const mode = {
  status: () => [region(h("div", { class: "contents" }), () => [visit.isSealed], answer), wallQueue()],
  under: () => groupsOf(visit.puzzle) && queueEditor(),
  // A cell's own sentence says whether it is about to pop.
  caption: () => (!state.pointed || visit.isSealed) && say.prompt,
  dock: () => [
    region(h("div", { class: "swatches contents", role: "group", "aria-label": say.brush }), brushes, swatches),
    row(
      iconButton("undo", words.actions.undo, undoEdit, { repeats: true, usable: canUndoEdit }),
      iconButton("redo", words.actions.redo, redoEdit, { repeats: true, usable: canRedoEdit }),
    ),
  ],
  panel: () => [boardCard(), provided(() => groupsOf(visit.puzzle) && gameOf(visit.puzzle), pairsCard), rulesCard()],
  keys: () => ({
    ...cursorKeys(""),
    ...brushKeys(),
    " ": () => paintPointed(brush()),
    Enter: () => paintPointed(brush()),
    Backspace: () => paintPointed(erased()),
    Delete: () => paintPointed(erased()),
    "Ctrl+z": undoEdit,
    "Ctrl+y": redoEdit,
    "Ctrl+Shift+z": redoEdit,
  }),
  pointer: paintWithPointer,
  preview: () => state.sketch && bare(state.sketch),
};

function answer() {
  return visit.isSealed ? [sealed.status(), smallButton(words.sealed.reveal, unseal)] : answerBox();
}

/** A brush's own letter or digit chooses it, and paints. */
function brushKeys() {
  /** @type {Keys} */
  const keys = {};
  for (const value of brushes()) {
    const chooseAndPaint = () => {
      chooseBrush(value);
      paintPointed(value);
    };
    const symbol = symbolOf(gameOf(visit.puzzle), value).replace("×", "x");
    keys[symbol[0].toLowerCase()] = chooseAndPaint;
    if (value <= 9) keys[value] = chooseAndPaint;
  }
  return keys;
}

function swatches() {
  const game = gameOf(visit.puzzle);
  return brushes().map((value) => {
    const name = value ? valueName(visit.puzzle, value) : say.eraser;
    return button(value ? symbolOf(game, value) : icon("erase"), () => chooseBrush(value), {
      "aria-label": name,
      title: name,
      "aria-pressed": () => brush() === value,
      style: () => (value ? tileStyle(game, value) : null),
    });
  });
}
