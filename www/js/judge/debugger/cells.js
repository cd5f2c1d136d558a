// The grids that a program has at a step, and the cell that its indices point at.

import { memoizeLast } from "../../app/memoize.js";
import { subscriptsIn } from "./subscripts.js";
import { rowsAt } from "./trace.js";

/** @import { Grid, Trace } from "./trace.js" */
/** @typedef {{ grid: Grid, cell: number[] }} Pointer The cell is [row, column], and a flat list is the row 0. */

/** How far back the last line with a subscript is looked for. */
const MOST_STEPS_BACK = 50;
/** A narrower grid may be a list of cells. */
const LONGEST_TUPLE = 4;
/** A flat list is drawn in rows of this length, unless the source shows its width. */
const USUAL_WIDTH = 10;

/** The name in the source of a grid such as `self.board` or `boards[1]`. @param {Grid} grid */
const shortName = ({ name }) => name.replace(/^.*\.|\[.*/g, "");

/** @type {(trace: Trace, step: number) => import("./subscripts.js").Lookup} */
function lookupAt(trace, step) {
  const [running, ...outer] = trace.stackAt(step).reverse();
  // Outer calls come last, and are there for a nested function.
  const calls = [running.call, trace.globals, ...outer.map(({ call }) => call)];
  return (name) => {
    for (const { variables } of calls) {
      const json = variables.get(name)?.at(step);
      if (json) return JSON.parse(json);
    }
    return undefined;
  };
}

/** The names whose second index varies somewhere in the source. That tells a small grid from a list of cells. */
export const gridNames = memoizeLast((/** @type {Trace} */ { sourceLines }) => {
  const subscripts = sourceLines.flatMap((line) => subscriptsIn(line, () => undefined));
  return new Set(subscripts.filter(({ indices }) => Number.isNaN(indices[1])).map(({ name }) => name));
});

/**
 * The grid that a name stands for, such as a parameter's.
 * @type {(trace: Trace, step: number, name: string, grids: Grid[]) => Grid | undefined}
 */
function gridNamed(trace, step, name, grids) {
  const value = lookupAt(trace, step)(name);
  // A small grid is written out in place of its slot.
  const isEqual = (/** @type {Grid} */ grid) =>
    Array.isArray(value?.[0]) && rowsAt(grid, step).join(" ") === value.join(" ");
  const isNamed = (/** @type {Grid} */ grid) => shortName(grid) === name && !grid.name.endsWith("]");
  return trace.grids[value?.["@"]] ?? grids.find(isNamed) ?? grids.find(isEqual);
}

/** @type {(trace: Trace, step: number) => Grid[]} */
export function drawnGrids(trace, step) {
  const names = gridNames(trace);
  const grids = trace.gridsAt(step).filter(({ isFlat }) => !isFlat);
  const indexed = [...names].map((name) => gridNamed(trace, step, name, grids));
  const isWide = (/** @type {Grid} */ grid) => rowsAt(grid, step).some((row) => row.length > LONGEST_TUPLE);
  // A set of cells is drawn as a list.
  const isSet = (/** @type {Grid} */ { flags }) => flags.includes("db");
  const drawn = grids.filter(
    (grid) => names.has(shortName(grid)) || indexed.includes(grid) || (isWide(grid) && !isSet(grid)),
  );
  // Beside a grid, a flat list is mostly a queue. With none, one that is written by index may be the board.
  if (names.size > 0) return drawn;
  const isIndexed = (/** @type {Grid} */ grid) => trace.source.includes(`${shortName(grid)}[`);
  const isWritten = (/** @type {Grid} */ { rows }) => rows[0]?.steps.length > 1;
  return [...drawn, ...trace.gridsAt(step).filter((grid) => grid.isFlat && isWritten(grid) && isIndexed(grid))];
}

/**
 * Where to wrap a flat list: at what the source most often multiplies or divides by, as in `r * w + c` and `i % w`.
 * @type {(trace: Trace, step: number) => number}
 */
export function flatWidth(trace, step) {
  const uses = trace.source.matchAll(/\w \* (\w+) \+|\w\*(\w+) ?\+|(?:%|divmod\(\w+,) *(\w+)/g);
  const names = Array.from(uses, (match) => match.slice(1).join(""));
  const count = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  const lookup = lookupAt(trace, step);
  const widths = names.toSorted((one, other) => count(other) - count(one)).map((name) => Number(name) || lookup(name));
  return widths.find((width) => Number.isInteger(width) && width > 1) ?? USUAL_WIDTH;
}

/**
 * The first subscript of a grid in the running line, or else in the last line of its call that has one.
 * @type {(trace: Trace, step: number, grids: Grid[]) => Pointer | null}
 */
export function pointerAt(trace, step, grids) {
  const lookup = lookupAt(trace, step);
  for (let earlier = step; earlier >= 0 && earlier > step - MOST_STEPS_BACK; earlier--) {
    if (trace.calls[earlier] !== trace.calls[step]) continue;
    const line = trace.sourceLines[trace.lines[earlier] - 1] ?? "";
    // In `int board[n][m]` or `new int[n][m]` they are sizes.
    if (grids.some(({ from }) => from === earlier)) continue;
    for (const { name, indices } of subscriptsIn(line, lookup)) {
      const layer = `${name}[${indices[0]}]`;
      const grid = grids.find((one) => one.name === layer) ?? gridNamed(trace, step, name, grids);
      const cell = grid?.isFlat ? [0, ...indices] : indices.slice(grid?.name === layer ? 1 : 0);
      if (grid && cell.length === 2 && cell.every(Number.isInteger)) return { grid, cell };
    }
  }
  return null;
}
