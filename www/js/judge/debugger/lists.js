// The lists of cells that a program has, such as the queue of a search.

import { drawnGrids, gridNames, pointerAt } from "./cells.js";

/** @import { Pointer } from "./cells.js" */
/** @import { Call, History, Trace } from "./trace.js" */
/** @typedef {{ name: string, cells: number[][], isFlat: boolean }} CellList Its cells are as in a `Pointer`. */
/** @typedef {(item: any) => number[]} Coding The cell that an item stands for. NaN is an index that it does not give. */

/** How many changes of a list are looked at, to learn how its items stand for cells. */
const MOST_CHANGES = 40;
/** One number is easily right by chance, so this share of a list's numbers must fit. */
const SHARE_THAT_FITS = 0.7;
/** The parts of a tuple or an object that may be its row and its column. */
const PARTS = [0, 1, 2, 3, 4, 5, 6, 7];

/** @type {Record<"flat" | "rows" | "columns", Coding>} */
const OF_NUMBERS = { flat: (index) => [0, index], rows: (row) => [row, NaN], columns: (column) => [NaN, column] };
/** @type {(width: number) => Coding} */
const packed = (width) => (index) => [Math.floor(index / width), index % width];
/** @type {Coding[]} */
const OF_TUPLES = PARTS.flatMap((row) =>
  PARTS.filter((column) => column !== row).map((column) => (item) => [item[row] ?? -1, item[column] ?? -1]),
);

/** A list's integers, or else the parts of its tuples and objects. @type {(json: string | null) => any[]} */
function itemsOf(json) {
  /** @type {any[]} */
  const list = json?.startsWith("[") ? JSON.parse(json) : [];
  if (typeof list[0] !== "object") return list.filter(Number.isInteger);
  return list.map((item) => Object.values(item ?? {})).filter((parts) => parts.length > 1);
}

/** The item that a change added, if it added just one. @type {(history: History<string>, index: number) => any} */
function addedItem({ values }, index) {
  const [before, after] = [itemsOf(values[index - 1]), itemsOf(values[index])];
  if (typeof after[0] === "number") return index > 0 && after.length === before.length + 1 ? after.at(-1) : null;
  const known = new Set(before.map(String));
  const added = after.filter((parts) => !known.has(`${parts}`));
  return added.length === 1 ? added[0] : null;
}

/**
 * The coding by which a list's items best matched the current indices when they were added. So `(x, y)` for
 * `board[y][x]` is drawn rightly, and a list of directions is not drawn.
 * @type {(trace: Trace, history: History<string>) => Coding | null}
 */
function learnCoding(trace, history) {
  const additions = history.steps.slice(0, MOST_CHANGES).flatMap((step, index) => {
    const item = addedItem(history, index);
    const pointer = item !== null && pointerAt(trace, step, drawnGrids(trace, step));
    return pointer ? { item, ...pointer } : [];
  });
  /** @type {(coding: Coding, addition: Pointer & { item: unknown }) => boolean} */
  const fits = (coding, { item, grid, cell }) =>
    grid.isFlat === (coding === OF_NUMBERS.flat) &&
    coding(item).every((index, axis) => Number.isNaN(index) || index === cell[axis]);
  const score = (/** @type {Coding} */ coding) => additions.filter((addition) => fits(coding, addition)).length;

  const hasTuples = Array.isArray(additions[0]?.item);
  const widths = new Set(additions.map(({ item, cell: [row, column] }) => (item - column) / row));
  const packings = [...widths].filter((width) => Number.isInteger(width) && width > 1).map(packed);
  const codings = hasTuples ? OF_TUPLES : [...Object.values(OF_NUMBERS), ...packings];
  const [best] = codings.toSorted((one, other) => score(other) - score(one));
  return score(best) >= (hasTuples ? 1 : Math.max(2, SHARE_THAT_FITS * additions.length)) ? best : null;
}

/** @type {WeakMap<History<string>, Coding | null>} */
const learned = new WeakMap();

/**
 * The lists of cells among a call's variables and the globals. Two parallel lists go by the name of the rows.
 * @type {(trace: Trace, call: Call, step: number) => CellList[]}
 */
export function cellLists(trace, call, step) {
  const lists = trace.variablesInScope(call, step).flatMap(({ name, json, history }) => {
    if (!json.startsWith("[") || gridNames(trace).has(name)) return [];
    if (!learned.has(history)) learned.set(history, learnCoding(trace, history));
    const coding = learned.get(history);
    return coding ? { name, coding, items: itemsOf(json) } : [];
  });
  const columns = lists.find(({ coding }) => coding === OF_NUMBERS.columns)?.items;
  return lists.flatMap(({ name, coding, items }) => {
    const isFlat = coding === OF_NUMBERS.flat;
    if (coding !== OF_NUMBERS.rows && coding !== OF_NUMBERS.columns) return { name, isFlat, cells: items.map(coding) };
    if (coding === OF_NUMBERS.columns || !columns) return [];
    // Between the two lines that add or take a cell, the lists do not line up.
    return { name, isFlat, cells: columns.length === items.length ? items.map((row, at) => [row, columns[at]]) : [] };
  });
}
