// The lists of cells that a program has, such as the queue of a search.

import { drawnGrids, gridNames, pointerAt } from "./cells.js";
import { variablesAt } from "./trace.js";

/** @import { Run } from "./cells.js" */
/** @import { Call, History } from "./trace.js" */
/** @typedef {{ name: string, cells: number[][], isFlat?: boolean }} CellList Its cells are as in a `Pointer`. */
/** @typedef {{ kind: "rows" | "columns" | "flat" } | { kind: "packed", width: number }} Coding Of a list of numbers. */

/** How many changes of a list are looked at, to learn how its items stand for cells. */
const MOST_CHANGES = 40;
/** One number is easily right by chance, so this share of a list's items must fit. */
const SHARE_THAT_FITS = 0.7;

/** The items of a list, if each has at least two parts. @type {(json: string | null) => unknown[][]} */
function itemsOf(json) {
  const list = json && /^\[[[{]/.test(json) ? JSON.parse(json) : [];
  return list
    .map((/** @type {object | null} */ item) => Object.values(item ?? {}))
    .filter((/** @type {unknown[]} */ parts) => parts.length > 1);
}

/** @type {WeakMap<History<string>, number[] | null>} */
const learned = new WeakMap();

/**
 * Which parts of a list's items are the row and the column: those that were the current indices when an item was added.
 * So `(x, y)` for `board[y][x]` is drawn rightly, and a list of directions is not drawn.
 * @type {(run: Run, history: History<string>) => number[] | null}
 */
function cellParts(run, history) {
  if (learned.has(history)) return learned.get(history) ?? null;
  /** @type {Map<string, number>} */
  const votes = new Map();
  for (const [index, step] of history.steps.slice(0, MOST_CHANGES).entries()) {
    const before = new Set(itemsOf(history.values[index - 1]).map(String));
    const added = itemsOf(history.values[index]).filter((parts) => !before.has(`${parts}`));
    const pointer = added.length === 1 ? pointerAt(run, step, drawnGrids(run, step)) : null;
    const [row, column] = pointer?.cell ?? [];
    for (const [first, one] of added[0]?.entries() ?? [])
      for (const [second, other] of added[0].entries())
        if (first !== second && one === row && other === column)
          votes.set(`${first},${second}`, (votes.get(`${first},${second}`) ?? 0) + 1);
  }
  const [best] = [...votes].sort((one, other) => other[1] - one[1]);
  learned.set(history, best ? best[0].split(",").map(Number) : null);
  return learned.get(history) ?? null;
}

/** Empty unless it is a list of integers. @type {(json: string | null) => number[]} */
const numbersOf = (json) => (json && /^\[-?\d/.test(json) ? JSON.parse(json).filter(Number.isInteger) : []);

/** @type {WeakMap<History<string>, Coding | null>} */
const codings = new WeakMap();

/**
 * How a list's numbers went with the current indices when they were added: as the row, the column, the index of a flat
 * list, or `row * width + column`.
 * @type {(run: Run, history: History<string>) => Coding | null}
 */
function codingOf(run, history) {
  if (codings.has(history)) return codings.get(history) ?? null;
  const additions = history.steps.slice(0, MOST_CHANGES).flatMap((step, index) => {
    const [before, after] = [history.values[index - 1], history.values[index]].map(numbersOf);
    const pointer = index > 0 && after.length === before.length + 1 && pointerAt(run, step, drawnGrids(run, step));
    if (!pointer) return [];
    const [row, column] = pointer.cell;
    return { item: after[before.length], row, column, isFlat: pointer.grid.flags.includes("f") };
  });
  const widths = new Set(additions.map(({ item, row, column }) => (item - column) / row));
  /** @type {Coding[]} */
  const candidates = [{ kind: "flat" }, { kind: "rows" }, { kind: "columns" }];
  for (const width of widths) if (Number.isInteger(width) && width > 1) candidates.push({ kind: "packed", width });
  /** @param {Coding} coding */
  const fitting = (coding) =>
    additions.filter(({ item, row, column, isFlat }) => {
      if (isFlat !== (coding.kind === "flat")) return false;
      return item === (coding.kind === "packed" ? row * coding.width + column : coding.kind === "rows" ? row : column);
    }).length;
  const [best] = candidates.sort((one, other) => fitting(other) - fitting(one));
  codings.set(history, fitting(best) >= Math.max(2, SHARE_THAT_FITS * additions.length) ? best : null);
  return codings.get(history) ?? null;
}

/**
 * The lists of cells among a call's variables and the globals. Two parallel lists go by the name of the rows.
 * @type {(run: Run, call: Call, step: number) => CellList[]}
 */
export function cellLists(run, call, step) {
  const variables = [...new Set([call, run.trace.globals])].flatMap((scope) => variablesAt(scope, step));
  const lists = variables.filter(({ name, json }) => json[0] === "[" && !gridNames(run).has(name));
  return lists.flatMap(({ name, json, history }) => {
    const parts = cellParts(run, history);
    if (parts) return { name, cells: itemsOf(json).map((item) => parts.map((at) => Number(item[at]))) };
    const coding = codingOf(run, history);
    const numbers = numbersOf(json);
    if (coding?.kind === "flat") return { name, cells: numbers.map((index) => [0, index]), isFlat: true };
    if (coding?.kind === "packed")
      return { name, cells: numbers.map((index) => [Math.floor(index / coding.width), index % coding.width]) };
    const partner = coding?.kind === "rows" && lists.find((other) => codingOf(run, other.history)?.kind === "columns");
    if (!partner) return [];
    // Between the two lines that add or take a cell, the lists do not line up.
    const columns = numbersOf(partner.json);
    return { name, cells: columns.length === numbers.length ? numbers.map((row, at) => [row, columns[at]]) : [] };
  });
}
