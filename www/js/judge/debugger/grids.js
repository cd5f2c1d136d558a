// A program's grids as it holds them, with its own indices.

import { h, region } from "../../app/dom.js";
import { flatWidth } from "./cells.js";
import { rowsAt } from "./trace.js";
import { MISSING_KEY, cellText } from "./values.js";

/** @import { Board, Cell } from "../../../pkg/engine.js" */
/** @import { Session } from "./session.js" */
/** @import { Grid } from "./trace.js" */
/** @typedef {{ height: number, width: number }} Size */

/** A larger table would slow every step. */
const LONGEST_SIDE = 40;
/** Neighbouring values get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {WeakMap<Grid, Size>} */
const sizes = new WeakMap();

/** @type {(grid: Pick<Grid, "flags">, cell: number) => boolean} */
const isBlank = ({ flags }, cell) =>
  cell === 0 || cell === MISSING_KEY || (flags.includes("c") && " .0".includes(String.fromCharCode(cell)));

/** @type {(grid: Grid, isUsed: (cell: number) => boolean) => Size} Of the part that is used at any time. */
function extentOf(grid, isUsed) {
  const widths = Array.from(grid.rows, (row) =>
    (row?.values ?? []).reduce((most, cells) => Math.max(most, (cells?.findLastIndex(isUsed) ?? -1) + 1), 0),
  );
  return { height: widths.findLastIndex(Boolean) + 1, width: Math.max(0, ...widths) };
}

/** An array is often declared far larger than its board, and then only what it uses is drawn. @param {Grid} grid */
function sizeOf(grid) {
  const known = sizes.get(grid);
  if (known) return known;
  const isOversized = grid.flags.includes("o");
  const size = extentOf(grid, (cell) => !isOversized || (cell !== 0 && cell !== MISSING_KEY));
  sizes.set(grid, size);
  return size;
}

/**
 * A flat list is wrapped into rows of this length. Null for any other grid.
 * @type {(session: Session, grid: Grid) => number | null}
 */
const wrapOf = (session, { flags }) => (flags.includes("f") ? flatWidth(session, session.now.step) : null);

/** @type {(session: Session, grid: Grid) => Node[]} */
function tableContent(session, grid) {
  const { step, pointer, list, pickedCell } = session.now;
  const [size, wrap] = [sizeOf(grid), wrapOf(session, grid)];
  const { height, width } = wrap ? { height: Math.ceil(size.width / wrap), width: Math.min(wrap, size.width) } : size;
  const [rows, before] = [rowsAt(grid, step), rowsAt(grid, step - 1)];
  const columns = Array.from({ length: Math.min(width, LONGEST_SIDE) }, (_, column) => column);
  const listed = new Set(Boolean(list?.isFlat) === Boolean(wrap) ? list?.cells.map(String) : []);
  /** @type {(row: number, column: number) => HTMLElement} */
  function cellView(row, column) {
    const [value, place] = [rows[row]?.[column], `${row},${column}`];
    if (value === undefined) return h("td");
    const marks = {
      blank: isBlank(grid, value),
      written: grid.from < step && value !== before[row]?.[column],
      listed: listed.has(place),
      pointed: pointer?.grid === grid && `${pointer.cell}` === place,
      picked: pickedCell?.grid === grid && `${pickedCell.cell}` === place,
    };
    const names = Object.entries(marks).flatMap(([name, isOn]) => (isOn ? [name] : []));
    const onclick = () => session.pick({ cell: marks.picked ? null : { grid, cell: [row, column] } });
    return h("td", { class: names.join(" "), style: `--hue: ${value * GOLDEN_ANGLE}`, onclick }, cellText(grid, value));
  }
  const head = h("tr", {}, h("td"), ...columns.map((column) => h("th", { scope: "col" }, `${column}`)));
  const body = Array.from({ length: Math.min(height, wrap ? height : rows.length, LONGEST_SIDE) }, (_, row) => {
    // The heading of a wrapped row is its first index.
    const heading = h("th", { scope: "row" }, `${row * (wrap ?? 1)}`);
    return h(
      "tr",
      {},
      heading,
      ...columns.map((column) => (wrap ? cellView(0, row * wrap + column) : cellView(row, column))),
    );
  });
  const isCut = Math.max(height, width) > LONGEST_SIDE;
  return [h("caption", {}, grid.name, isCut && " …"), h("tbody", {}, head, ...body)];
}

/** @type {(session: Session, grid: Grid) => HTMLElement} */
function table(session, grid) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const arrow = event.shiftKey && ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const { pickedCell, step } = session.now;
    const wrap = wrapOf(session, grid);
    const move = wrap ? [0, arrow[0] * wrap + arrow[1]] : arrow;
    const [row, column] = pickedCell?.grid === grid ? pickedCell.cell.map((at, axis) => at + move[axis]) : [0, 0];
    if (rowsAt(grid, step)[row]?.[column] !== undefined) session.pick({ cell: { grid, cell: [row, column] } });
  }
  return region(
    h("table", { tabindex: 0, onkeydown }),
    () => [session.now],
    () => tableContent(session, grid),
  );
}

/**
 * A board that stands still, drawn like a grid.
 * @type {(caption: string, board: Board, isText: boolean, differing: Cell[]) => HTMLElement}
 */
export function boardTable(caption, { width, height, cells }, isText, differing) {
  const grid = { flags: isText ? "c" : "" };
  const indices = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);
  /** @type {(row: number, column: number) => HTMLElement} */
  function cellView(row, column) {
    const value = cells[row * width + column] | 0;
    const differs = differing.some((cell) => cell.row === row && cell.col === column);
    const names = [isBlank(grid, value) && "blank", differs && "differs"].filter(Boolean);
    return h("td", { class: names.join(" "), style: `--hue: ${value * GOLDEN_ANGLE}` }, cellText(grid, value));
  }
  const head = h("tr", {}, h("td"), ...indices(width).map((column) => h("th", { scope: "col" }, `${column}`)));
  const body = indices(height).map((row) =>
    h("tr", {}, h("th", { scope: "row" }, `${row}`), ...indices(width).map((column) => cellView(row, column))),
  );
  return h("table", {}, h("caption", {}, caption), h("tbody", {}, head, ...body));
}

/** @param {Session} session */
export const gridsView = (session) =>
  region(
    h("div", { class: "grids" }),
    () => session.now.grids,
    () => session.now.grids.map((grid) => table(session, grid)),
  );
