// Build: paint a board and set its rules.

import { judgeInput, unwrap } from "../engine/engine.js";
import * as editor from "../state/editor.js";
import { GAMES, GARBAGE, fitsJudge, gameOf, groupsOf, hasQueue, shotsOf, symbolOf, valuesOf } from "../state/puzzle.js";
import { state, update } from "../state/state.js";
import { rulesCard } from "../ui/about.js";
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
import { cursorKeys } from "../ui/keys.js";
import { answerStrip, queueStrip } from "../ui/status.js";
import { valueName } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { pairsCard } from "./build-pairs.js";

/** @import { Cell } from "../engine/engine.js" */

let chosen = 1;
/** @type {{ last: Cell, value: number } | null} */
let stroke = null;

function brushes() {
  const game = gameOf(state.puzzle);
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
  status: () => [...answerStrip(), hasQueue(state.puzzle) && queueStrip()],
  caption: () => !state.pointed && words.build.prompt,

  dock: () => [
    h("div", { class: "swatches", role: "group", "aria-label": words.build.brush }, ...brushes().map(swatch)),
    iconButton("undo", words.play.undo, editor.undoEdit, { usable: editor.canUndoEdit }),
    iconButton("redo", words.play.redo, editor.redoEdit, { usable: editor.canRedoEdit }),
  ],

  panel: () => [
    boardCard(),
    changing(
      () => [gameOf(state.puzzle)],
      () => [groupsOf(state.puzzle) && pairsCard()],
    ),
    rulesCard(),
  ],

  keys() {
    const typed = brushes().flatMap((value) => {
      const names = value === GARBAGE ? ["x"] : [`${value}`, symbolOf(gameOf(state.puzzle), value).toLowerCase()];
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
    if (event.type === "pointerdown" && cell) stroke = { last: cell, value: event.button === 2 ? 0 : brush() };
    if (!stroke) return;
    if (event.type === "pointerup" || event.type === "pointercancel") {
      stroke = null;
      // A cancelled touch was the start of a scroll or a pinch.
      return event.type === "pointerup" ? editor.endStroke() : update({ sketch: null });
    }
    if (!cell) return;
    editor.paintLine(stroke.last, cell, stroke.value);
    stroke.last = cell;
  },
};

/** @param {number} value */
function swatch(value) {
  const game = gameOf(state.puzzle);
  const name = value ? valueName(state.puzzle, value) : words.build.eraser;
  return button(value ? symbolOf(game, value) : icon("erase"), () => choose(value), {
    "aria-label": name,
    title: name,
    "aria-pressed": () => brush() === value,
    style: () => (value ? tileStyle(game, value) : null),
  });
}

function boardCard() {
  const say = words.build;
  const size = () => state.puzzle.board;
  const numbers = changing(
    () => [gameOf(state.puzzle) === "bricks"],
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
        groupsOf(state.puzzle)
          ? field(
              say.pop,
              numberInput(
                () => groupsOf(state.puzzle)?.pop ?? 0,
                (pop) => editor.setGroupRules({ pop }),
              ),
            )
          : field(
              say.shots,
              numberInput(() => shotsOf(state.puzzle), editor.setShots),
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
        () => gameOf(state.puzzle),
        editor.setGame,
      ),
    ),
    numbers,
    row(
      button(say.settle, editor.settleBoard, small),
      button(say.mirror, editor.mirror, small),
      button(say.clear, editor.clearBoard, small),
    ),
    row(copyButton(say.copyInput, () => unwrap(judgeInput(state.puzzle)), { usable: () => fitsJudge(state.puzzle) })),
    h("p", { class: "soft", hidden: () => fitsJudge(state.puzzle) }, say.beyondJudge),
    h("p", { class: "soft" }, say.saved),
  );
}
