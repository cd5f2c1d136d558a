// The sentence under the board, and the board as a screen reader gets it.

import { h, region, whenChanged } from "../app/dom.js";
import { state, update } from "../app/state.js";
import { lastIndex, momentAt, place, stepAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { gameOf, symbolOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { currentMode } from "./mode.js";
import { cellSentence, endSentence, stepSentence, valueName } from "./sentences.js";

/** @import { Board } from "../engine/engine.js" */

const SETTLE_MS = 300;
/** A larger table would slow the page, so its rows are read whole. */
const MOST_TABLE_CELLS = 1200;
const MOST_LISTED_CELLS = 100_000;

const PLACE = /(\[\d+\]\[\d+\])/;

let hasPointed = false;

export function caption() {
  // A cell that was tapped would otherwise hide the sentences of all later steps.
  whenChanged(
    () => [state.cursor, visit.view],
    () => state.pointed && update({ pointed: null }),
  );
  function hint() {
    hasPointed ||= state.pointed !== null;
    if (hasPointed || state.cursor > 0 || currentMode().caption?.()) return null;
    return lastIndex() > 0 ? words.board.pressPlay : words.board.hint;
  }
  return region(
    h("p", { class: "caption", "aria-live": "polite", "aria-atomic": true, "data-hint": hint }),
    () => [sentence()],
    ([text]) => unbroken(text),
  );
}

/** The sentence of a step of the open replay, or after the last step, its result. @param {number} index */
export function sentenceAt(index) {
  if (index > lastIndex()) return endSentence(visit.puzzle, momentAt(lastIndex()).tally);
  return stepSentence(visit.puzzle, lineOnShow(), stepAt(index));
}

function sentence() {
  const { replay, cursor, pointed } = state;
  const own = currentMode().caption?.();
  if (own) return own;
  if (!pointed) return sentenceAt(place());
  const moment = momentAt(cursor);
  return cellSentence(visit.puzzle, replay, cursor, { ...moment, board: state.sketch ?? moment.board }, pointed);
}

/** Keeps a browser from ending a line inside a cell's place, such as [2][3]. @param {string} text */
export function unbroken(text) {
  const parts = text.split(PLACE).map((part) => (PLACE.test(part) ? h("span", { class: "place" }, part) : part));
  return h("span", {}, parts);
}

export function readableGrid() {
  const board = () => (currentMode().picture?.() ?? momentAt(state.cursor)).board;
  const holder = h("div", { class: "for-readers" });
  let timer = 0;
  whenChanged(
    () => [state.replay, state.cursor, state.isPlaying, visit.view, currentMode()],
    () => {
      clearTimeout(timer);
      if (!state.isPlaying) timer = setTimeout(() => holder.replaceChildren(table(board())), SETTLE_MS);
    },
  );
  return holder;
}

/** @param {Board} board */
function table({ width, height, cells }) {
  const { puzzle } = visit;
  if (cells.length > MOST_LISTED_CELLS) return h("p", {}, words.board.tooLargeToList);
  const isSmall = cells.length <= MOST_TABLE_CELLS;
  const heads = isSmall ? Array.from({ length: width }, (_, col) => `${col}`) : [words.board.cells];
  const rows = Array.from({ length: height }, (_, row) => {
    const values = [...cells.slice(row * width, (row + 1) * width)];
    const texts = isSmall
      ? values.map((value) => valueName(puzzle, value))
      : [values.map((value) => symbolOf(gameOf(puzzle), value)).join(" ")];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, `${row}`),
      texts.map((text) => h("td", {}, text)),
    );
  });
  const head = h(
    "tr",
    {},
    [words.board.row, ...heads].map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table", {}, h("caption", {}, words.board.table), h("thead", {}, head), h("tbody", {}, rows));
}
