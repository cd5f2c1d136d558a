// A program's grids as it holds them, with its own indices.

import { h, region } from "../../app/dom.js";
import { flatWidth } from "./cells.js";
import { now, pick, trace } from "./session.js";
import { rowsAt } from "./trace.js";
import { MISSING_KEY, cellText } from "./values.js";

/** @import { Grid } from "./trace.js" */
/** @typedef {{ height: number, width: number }} Size */
/** @typedef {{ value?: number, marks?: Record<string, boolean>, onclick?: () => void }} TableCell Marks are classes. */

/** A larger table would slow every step. */
const LONGEST_SIDE = 40;
/** Neighbouring values get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(flags: string, cell: TableCell) => HTMLElement} */
function cellView(flags, { value, marks, onclick }) {
  if (value === undefined) return h("td");
  const isSpace = flags.includes("c") && " .0".includes(String.fromCharCode(value));
  const blank = value === 0 || value === MISSING_KEY || isSpace;
  const classes = Object.entries({ blank, ...marks }).flatMap(([name, isOn]) => (isOn ? name : []));
  const style = `--hue: ${value * GOLDEN_ANGLE}`;
  return h("td", { class: classes.join(" "), style, onclick }, cellText({ flags }, value));
}

/**
 * The content of a grid's table.
 * @param {Pick<Grid, "name" | "flags"> & Size} grid
 * @param {(row: number, column: number) => TableCell} cellAt
 * @param {number} rowStride The rows of a wrapped list are headed by their first index.
 */
export function tableContent({ name, flags, height, width }, cellAt, rowStride = 1) {
  const [rows, columns] = [height, width].map((length) => [...Array(length).keys()]);
  const headings = columns.map((column) => h("th", { scope: "col" }, `${column}`));
  const body = rows.map((row) => {
    const cells = columns.map((column) => cellView(flags, cellAt(row, column)));
    return h("tr", {}, h("th", { scope: "row" }, `${row * rowStride}`), cells);
  });
  return [h("caption", {}, name), h("tbody", {}, h("tr", {}, h("td"), headings), body)];
}

/** An array is often declared far larger than its board. Then this is the part that it ever uses. @type {(grid: Grid) => Size} */
function sizeOf({ flags, rows }) {
  const isUsed = (/** @type {number} */ cell) => !flags.includes("o") || (cell !== 0 && cell !== MISSING_KEY);
  const widths = Array.from(rows, (row) =>
    (row?.values ?? []).reduce((most, cells) => Math.max(most, (cells?.findLastIndex(isUsed) ?? -1) + 1), 0),
  );
  return { height: widths.findLastIndex(Boolean) + 1, width: Math.max(0, ...widths) };
}

/** @type {(grid: Grid, size: Size) => HTMLElement[]} */
function gridContent(grid, { height, width }) {
  const { step, pointer, list, pickedCell } = now();
  const [rows, before] = [rowsAt(grid, step), rowsAt(grid, step - 1)];
  const listed = new Set(list?.isFlat === grid.isFlat ? list.cells.map(String) : []);
  /** @type {(row: number, column: number) => TableCell} */
  function cellAt(row, column) {
    const [value, place] = [rows[row]?.[column], `${row},${column}`];
    const marks = {
      written: grid.from < step && value !== before[row]?.[column],
      listed: listed.has(place),
      pointed: pointer?.grid === grid && `${pointer.cell}` === place,
      picked: pickedCell?.grid === grid && `${pickedCell.cell}` === place,
    };
    return { value, marks, onclick: () => pick({ cell: marks.picked ? null : { grid, cell: [row, column] } }) };
  }
  const wrap = grid.isFlat ? flatWidth(trace(), step) : null;
  const whole = wrap ? [Math.ceil(width / wrap), Math.min(wrap, width)] : [Math.min(height, rows.length), width];
  const shown = {
    name: Math.max(...whole) > LONGEST_SIDE ? `${grid.name} …` : grid.name,
    flags: grid.flags,
    height: Math.min(whole[0], LONGEST_SIDE),
    width: Math.min(whole[1], LONGEST_SIDE),
  };
  return wrap
    ? tableContent(shown, (row, column) => cellAt(0, row * wrap + column), wrap)
    : tableContent(shown, cellAt);
}

/** Shift and an arrow move the picked cell. @type {(grid: Grid, event: KeyboardEvent) => void} */
function onKey(grid, event) {
  const arrow = event.shiftKey && ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  event.stopPropagation();
  const { pickedCell, step } = now();
  const move = grid.isFlat ? [0, arrow[0] * flatWidth(trace(), step) + arrow[1]] : arrow;
  const [row, column] = pickedCell?.grid === grid ? pickedCell.cell.map((at, axis) => at + move[axis]) : [0, 0];
  if (rowsAt(grid, step)[row]?.[column] !== undefined) pick({ cell: { grid, cell: [row, column] } });
}

/** @param {Grid} grid */
function table(grid) {
  const size = sizeOf(grid);
  return region(
    h("table", { tabindex: 0, onkeydown: (event) => onKey(grid, event) }),
    () => [now()],
    () => gridContent(grid, size),
  );
}

export const gridsView = () =>
  region(
    h("div", { class: "row grids" }),
    () => now().grids,
    (grids) => grids.map(table),
  );
