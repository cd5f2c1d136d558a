// A recording that is being stepped through, and what the user has picked in it. It knows no game.

import { update } from "../../app/state.js";
import { drawnGrids, pointerAt } from "./cells.js";
import { cellLists } from "./lists.js";
import { destination } from "./stepping.js";
import { rowsAt, variablesAt, writerOf } from "./trace.js";
import { cellName, cellText, textOf } from "./values.js";
import { say } from "./words.js";

/** @import { Pointer } from "./cells.js" */
/** @import { Command } from "./stepping.js" */
/** @import { Trace } from "./trace.js" */
/**
 * @typedef {object} Host What the debugger needs of the screen around it.
 * @property {() => number} step
 * @property {(step: number) => void} goTo
 * @property {() => number[]} breakpoints
 */

const MOST_CHANGES_NAMED = 3;
const LONGEST_NAMED_VALUE = 30;

export class Session {
  isBackwards = false;
  /** The list of cells that the user wants drawn. */
  #listName = "";
  /** These hold for one step. */
  #picked = { step: -1, depth: /** @type {number | null} */ (null), cell: /** @type {Pointer | null} */ (null) };
  /** @type {ReturnType<Session["momentAt"]> | undefined} */
  #moment;

  /**
   * @param {Trace} trace
   * @param {string} source
   * @param {Host} host
   */
  constructor(trace, source, host) {
    this.trace = trace;
    this.source = source;
    this.sourceLines = source.split(/\r\n?|\n/);
    this.host = host;
  }

  /** What is on show. It is the same object until that changes. */
  get now() {
    const step = this.host.step();
    if (this.#moment?.step !== step) this.#moment = this.momentAt(step);
    return this.#moment;
  }

  /** @param {number} step */
  momentAt(step) {
    const { trace } = this;
    const picked = this.#picked.step === step ? this.#picked : { depth: null, cell: null };
    const stack = trace.stackAt(step);
    const frame = stack.find(({ call }) => call.depth === picked.depth) ?? stack[stack.length - 1];
    const grids = drawnGrids(this, step);
    const flatLists = trace.gridsAt(step).filter(({ flags }) => flags.includes("f"));
    const lists = cellLists(this, frame.call, step);
    const writerLine = picked.cell && trace.lines[writerOf(picked.cell.grid, picked.cell.cell, step)];
    return {
      step,
      stack,
      frame,
      grids,
      lists,
      list: lists.find(({ name }) => name === this.#listName) ?? lists.at(0),
      pointer: pointerAt(this, step, grids.length > 0 ? grids : flatLists),
      pickedCell: picked.cell,
      litLine: writerLine ?? frame.line,
    };
  }

  /** @param {{ depth?: number, cell?: Pointer | null, listName?: string }} choice */
  pick({ listName = this.#listName, ...forStep }) {
    const step = this.host.step();
    this.#listName = listName;
    this.#picked = { ...(this.#picked.step === step ? this.#picked : { step, depth: null }), cell: null, ...forStep };
    this.#moment = undefined;
    update();
  }

  /** @type {(command: Command, isBackwards?: boolean) => void} */
  run(command, isBackwards = this.isBackwards) {
    const breakpoints = this.host.breakpoints();
    this.host.goTo(destination(this.trace, this.host.step(), { command, isBackwards, breakpoints }));
  }

  /** Which line last wrote the cell that the user has picked in a grid. */
  get writerSentence() {
    const { pickedCell, step, litLine } = this.now;
    if (!pickedCell) return null;
    const [row, column] = pickedCell.cell;
    const value = cellText(pickedCell.grid, rowsAt(pickedCell.grid, step)[row][column]);
    return say.writtenBy(cellName(pickedCell.grid, row, column), value, litLine);
  }

  /** What a step has changed. @type {(step: number, cellChanges?: string[]) => string} */
  sentenceAt(step, cellChanges = this.#cellChanges(step)) {
    const { trace } = this;
    const call = trace.calls[step];
    const variables = [...new Set([call, trace.globals])].flatMap((scope) => variablesAt(scope, step));
    const assignments = variables
      .filter(({ isChanged, json }) => isChanged && !json.startsWith('{"@"'))
      .map(({ name, json }) => ({ name, text: textOf(JSON.parse(json), trace) }))
      .map(({ name, text }) => `${name} = ${text.length > LONGEST_NAMED_VALUE ? "…" : text}`);
    const told = (cellChanges.length > 0 ? cellChanges : assignments).slice(0, MOST_CHANGES_NAMED);
    const manyCells = cellChanges.length > MOST_CHANGES_NAMED ? cellChanges.length : 0;
    return say.ran(trace.lines[step], call.name, told, manyCells);
  }

  /** @param {number} step */
  #cellChanges(step) {
    return drawnGrids(this, step).flatMap((grid) => {
      const before = rowsAt(grid, step - 1);
      return rowsAt(grid, step).flatMap((cells, row) =>
        cells.flatMap((cell, column) =>
          cell === before[row]?.[column] ? [] : [say.becomes(cellName(grid, row, column), cellText(grid, cell))],
        ),
      );
    });
  }
}
