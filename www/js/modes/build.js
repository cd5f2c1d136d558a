// Build: paint a board and set its rules.

import { judgeInput, unwrap } from "../engine/engine.js";
import { GAMES, GARBAGE, fitsJudge, gameOf, groupsOf, hasQueue, shotsOf, symbolOf, valuesOf } from "../state/puzzle.js";
import { state, update } from "../state/state.js";
import { visit } from "../state/visit.js";
import { rulesCard } from "../ui/about.js";
import { press } from "../ui/clicks.js";
import {
  button,
  card,
  changing,
  copyButton,
  field,
  icon,
  iconButton,
  numberInput,
  row,
  select,
  tileStyle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { focusBoard } from "../ui/focus.js";
import { cursorKeys } from "../ui/keys.js";
import { answerStrip, queueStrip } from "../ui/status.js";
import { valueName } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { pairsCard } from "./build-pairs.js";
import * as editor from "../state/editor.js";

/** @import { Cell, Puzzle } from "../engine/engine.js" */

let chosen = 1;
/** @type {{ last: Cell, value: number, puzzle: Puzzle } | null} */
let stroke = null;

function brushes() {
  const game = gameOf(visit.puzzle);
  return [...valuesOf(game), ...(game === "bricks" ? [] : [GARBAGE]), 0];
}

const brush = () => (brushes().includes(chosen) ? chosen : 1);

/** @param {number} value */
function choose(value) {
  chosen = value;
  update();
}

/** @param {number} value */
function paintPointed(value) {
  if (!state.pointed) return;
  editor.paintLine(state.pointed, state.pointed, value);
  editor.endStroke();
}

/** @type {import("./mode.js").Mode} */
export const build = {
  status: () => [...answerStrip(), hasQueue(visit.puzzle) && queueStrip()],
  caption: () => !state.pointed && words.build.prompt,

  dock: () => [
    h("div", { class: "swatches", role: "group", "aria-label": words.build.brush }, ...brushes().map(swatch)),
    iconButton("undo", words.play.undo, editor.undoEdit, { repeats: true, usable: editor.canUndoEdit }),
    iconButton("redo", words.play.redo, editor.redoEdit, { repeats: true, usable: editor.canRedoEdit }),
  ],

  panel: () => [
    boardCard(),
    changing(
      () => [gameOf(visit.puzzle)],
      () => [groupsOf(visit.puzzle) && pairsCard()],
    ),
    rulesCard(),
  ],

  keys() {
    const typed = brushes().flatMap((value) => {
      const names = value === GARBAGE ? ["x"] : [`${value}`, symbolOf(gameOf(visit.puzzle), value).toLowerCase()];
      return names.map((name) => [name, () => (choose(value), paintPointed(value))]);
    });
    const [paint, erase] = [() => paintPointed(brush()), () => paintPointed(0)];
    return {
      ...cursorKeys(""),
      ...Object.fromEntries(typed),
      ...{ " ": paint, Enter: paint, Backspace: erase, Delete: erase },
      ...{ "Ctrl+z": editor.undoEdit, "Ctrl+y": editor.redoEdit, "Ctrl+Shift+z": editor.redoEdit },
    };
  },

  pointer(event, cell) {
    if (event.type === "pointerdown" && cell)
      stroke = { last: cell, value: event.button === 2 ? 0 : brush(), puzzle: visit.puzzle };
    // A stroke belongs to the board that it began on.
    if (stroke?.puzzle !== visit.puzzle) return;
    if (event.type === "pointerup" || event.type === "pointercancel") {
      stroke = null;
      // A cancelled touch was the start of a scroll or a pinch.
      return event.type === "pointerup" && !press.isStray ? editor.endStroke() : update({ sketch: null });
    }
    if (!cell) return;
    editor.paintLine(stroke.last, cell, stroke.value);
    stroke.last = cell;
  },
};

/** @param {number} value */
function swatch(value) {
  const game = gameOf(visit.puzzle);
  const name = value ? valueName(visit.puzzle, value) : words.build.eraser;
  return button(value ? symbolOf(game, value) : icon("erase"), () => choose(value), {
    "aria-label": name,
    title: name,
    "aria-pressed": () => brush() === value,
    style: () => (value ? tileStyle(game, value) : null),
  });
}

function boardCard() {
  const say = words.build;
  const size = () => visit.puzzle.board;
  const numbers = changing(
    () => [gameOf(visit.puzzle) === "bricks"],
    () => [
      row(
        field(
          say.width,
          numberInput(
            () => size().width,
            (width) => editor.resize(width, size().height),
          ),
        ),
        field(
          say.height,
          numberInput(
            () => size().height,
            (height) => editor.resize(size().width, height),
          ),
        ),
        groupsOf(visit.puzzle)
          ? field(
              say.pop,
              numberInput(
                () => groupsOf(visit.puzzle)?.pop ?? 0,
                (pop) => editor.setGroupRules({ pop }),
              ),
            )
          : field(
              say.shots,
              numberInput(() => shotsOf(visit.puzzle), editor.setShots),
            ),
      ),
    ],
  );
  const small = { class: "small" };
  return card(
    field(
      say.game,
      select(
        GAMES.map((game) => [game, words.games[game]]),
        () => gameOf(visit.puzzle),
        editor.setGame,
      ),
    ),
    h("p", { class: "soft", hidden: () => !visit.origin }, () =>
      visit.origin ? say.converted(words.games[gameOf(visit.origin.puzzle)]) : "",
    ),
    numbers,
    row(
      button(say.settle, editor.settleBoard, small),
      button(say.mirror, editor.mirror, small),
      button(say.clear, () => (editor.clearBoard(), focusBoard()), small),
    ),
    row(copyButton(say.copyInput, () => unwrap(judgeInput(visit.puzzle)), { usable: () => fitsJudge(visit.puzzle) })),
    h("p", { class: "soft", hidden: () => fitsJudge(visit.puzzle) }, say.beyondJudge),
    h("p", { class: "soft", hidden: () => visit.origin !== null }, say.saved),
  );
}
