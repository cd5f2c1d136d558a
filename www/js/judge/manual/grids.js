// Two boards as text, for when a small picture of them could not show their values.

import { h } from "../../app/dom.js";
import { gameOf, symbolOf } from "../../engine/puzzle.js";
import { figure, scrollToMark } from "../cases/views.js";

/** @import { Board, Cell, Puzzle } from "../../../pkg/engine.js" */
/** @import { Child } from "../../app/dom.js" */

/** With more rows or columns, the cells of a small board are too small for their values. */
const LONGEST_READABLE_SIDE = 12;
/** Of a board with more cells, only the rows around the first marked one are shown. */
const MOST_CELLS_SHOWN = 5000;

export const needsText = (/** @type {Board} */ { width, height }) => Math.max(width, height) > LONGEST_READABLE_SIDE;

/**
 * Side by side, with their rows numbered, and scrolled to the first of the marked cells.
 * @type {(puzzle: Puzzle, captioned: [caption: string, board: Board][], marked: Cell[]) => HTMLElement}
 */
export function textGrids(puzzle, captioned, marked) {
  const { width, height } = puzzle.board;
  const rowCount = Math.min(height, Math.ceil(MOST_CELLS_SHOWN / width));
  const centred = (marked[0]?.row ?? 0) - Math.floor(rowCount / 2);
  const firstRow = Math.max(0, Math.min(centred, height - rowCount));
  const markedIndices = new Set(marked.map(({ row, col }) => row * width + col));

  /** @param {Board} board */
  const rowsOf = ({ cells }) =>
    Array.from({ length: rowCount }, (_, index) => {
      const start = (firstRow + index) * width;
      return cells.slice(start, start + width).map((value) => symbolOf(gameOf(puzzle), value));
    });
  const grids = captioned.map(([, board]) => rowsOf(board));
  const longest = grids.flat(2).reduce((most, symbol) => Math.max(most, symbol.length), 1);
  // Cells of several characters need a space between them.
  const gap = longest > 1 ? " " : "";

  /** @type {(symbols: string[], index: number) => Child} */
  function rowView(symbols, index) {
    const row = firstRow + index;
    const label = `[${row}]`.padStart(`[${height - 1}]`.length);
    const texts = symbols.map((symbol, col) => {
      const text = symbol.padStart(longest);
      return [col > 0 && gap, markedIndices.has(row * width + col) ? h("mark", {}, text) : text];
    });
    return [index > 0 && "\n", h("span", { class: "soft" }, `${label} `), texts];
  }

  const figures = captioned.map(([caption], index) => {
    const grid = figure(caption, grids[index].map(rowView));
    scrollToMark(grid.querySelector("mark"));
    return grid;
  });
  return h("div", { class: "outputs" }, figures);
}
