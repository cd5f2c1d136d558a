// The grids that a program has at a step, and the cell that its indices point at.

import { subscriptsIn } from "./subscripts.js";
import { rowsAt } from "./trace.js";

/** @import { Subscript } from "./subscripts.js" */
/** @import { Grid, Trace } from "./trace.js" */
/** @typedef {{ trace: Trace, sourceLines: string[] }} Run */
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

/** @type {WeakMap<Run, Set<string>>} */
const indexedNames = new WeakMap();

/**
 * The names whose second index varies somewhere in the source. That tells a small grid from a list of cells.
 * @param {Run} run
 */
export function gridNames(run) {
  const subscripts = () => run.sourceLines.flatMap((line) => subscriptsIn(line, () => undefined));
  const isVarying = (/** @type {Subscript} */ { indices }) => Number.isNaN(indices[1]);
  const names =
    indexedNames.get(run) ??
    new Set(
      subscripts()
        .filter(isVarying)
        .map(({ name }) => name),
    );
  indexedNames.set(run, names);
  return names;
}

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

/** @type {(run: Run, step: number) => Grid[]} */
export function drawnGrids(run, step) {
  const grids = run.trace.gridsAt(step).filter(({ flags }) => !flags.includes("f"));
  const indexed = [...gridNames(run)].map((name) => gridNamed(run.trace, step, name, grids));
  const isWide = (/** @type {Grid} */ grid) => rowsAt(grid, step).some((row) => row.length > LONGEST_TUPLE);
  // A set of cells is drawn as a list.
  const isSet = (/** @type {Grid} */ { flags }) => flags.includes("db");
  const drawn = grids.filter(
    (grid) => gridNames(run).has(shortName(grid)) || indexed.includes(grid) || (isWide(grid) && !isSet(grid)),
  );
  // Beside a grid, a flat list is mostly a queue.
  return gridNames(run).size > 0 ? drawn : [...drawn, ...flatGrids(run, step)];
}

/** The flat lists that the program writes to by index. @type {(run: Run, step: number) => Grid[]} */
function flatGrids({ trace, sourceLines }, step) {
  const isIndexed = (/** @type {Grid} */ grid) => sourceLines.some((line) => line.includes(`${shortName(grid)}[`));
  const isWritten = (/** @type {Grid} */ { rows }) => rows[0]?.steps.length > 1;
  return trace.gridsAt(step).filter((grid) => grid.flags.includes("f") && isWritten(grid) && isIndexed(grid));
}

/**
 * Where to wrap a flat list: at what the source most often multiplies or divides by, as in `r * w + c` and `i % w`.
 * @type {(run: Run, step: number) => number}
 */
export function flatWidth({ trace, sourceLines }, step) {
  const uses = sourceLines.join("\n").matchAll(/\w \* (\w+) \+|\w\*(\w+) ?\+|(?:%|divmod\(\w+,) *(\w+)/g);
  const names = Array.from(uses, (match) => match.slice(1).join(""));
  const count = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  const lookup = lookupAt(trace, step);
  const widths = names.toSorted((one, other) => count(other) - count(one)).map((name) => Number(name) || lookup(name));
  return widths.find((width) => Number.isInteger(width) && width > 1) ?? USUAL_WIDTH;
}

/**
 * The first subscript of a grid in the running line, or else in the last line of its call that has one.
 * @type {(run: Run, step: number, grids: Grid[]) => Pointer | null}
 */
export function pointerAt({ trace, sourceLines }, step, grids) {
  const lookup = lookupAt(trace, step);
  for (let earlier = step; earlier >= 0 && earlier > step - MOST_STEPS_BACK; earlier--) {
    if (trace.calls[earlier] !== trace.calls[step]) continue;
    const line = sourceLines[trace.lines[earlier] - 1] ?? "";
    // In `int board[n][m]` or `new int[n][m]` they are sizes.
    if (grids.some(({ from }) => from === earlier)) continue;
    for (const { name, indices } of subscriptsIn(line, lookup)) {
      const layer = `${name}[${indices[0]}]`;
      const grid = grids.find((one) => one.name === layer) ?? gridNamed(trace, step, name, grids);
      const cell = grid?.flags.includes("f") ? [0, ...indices] : indices.slice(grid?.name === layer ? 1 : 0);
      if (grid && cell.length === 2 && cell.every(Number.isInteger)) return { grid, cell };
    }
  }
  return null;
}
