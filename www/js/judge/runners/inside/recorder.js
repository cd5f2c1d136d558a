// Writes the recording of a C, C++, Java or JavaScript program. src/judge/compare/README.md has the format.

import { copyOf, gridsIn, isCompound, isLargeEnough, numberOf } from "./recorded-values.js";
import { previewOf, rowsOf, widthOf, windowFor } from "./recorded-values.js";

/** @import { Compound, Copy, Grid, Open } from "./recorded-values.js" */
/** @import { Recorder as Options } from "./types.js" */
/** @typedef {Record<string, () => unknown>} Getters The variables that are in scope, by name. */
/** @typedef {{ index: number, grid: Grid, rows: ArrayLike<Copy>[], texts: string[], isText: boolean }} Slot */
/** @typedef {{ copy: Copy, text: string, slots: Map<string, Slot>, isAlias: boolean }} Variable */
/** @typedef {{ line: number, getters: Getters, variables: Map<string, Variable> }} Scope The globals, or a call. */

/** What a getter gives for a variable that cannot be read now. It keeps its last value. */
export const UNREADABLE = Symbol();
/** Under the running call, only this many scopes have all their variables read, so that a recursion stays fast. */
const OUTER_SCOPES = 6;
/** Rows this short may be the cells of a queue, so their variable is written out too. */
const LONGEST_TUPLE = 4;
/** A loop on one line is one step for this many turns. One that never ends still fills the recording. */
const MOST_REPEATS = 200;
const MOST_CHARACTERS = 16_000_000;

export class Recorder {
  isCut = false;
  #open;
  #window;
  #mostLines;
  #room;
  #deadline;
  /** @type {string[]} */
  #log = [];
  #characters = 0;
  #announced = 0;
  #repeats = 0;
  /** A call has returned, and its caller's line has not been written again. */
  #hasReturned = false;
  /** @type {Scope[]} */
  #scopes = [{ line: 0, getters: {}, variables: new Map() }];
  /** @type {Set<Slot>} */
  #slots = new Set();

  /**
   * @param {Options} options
   * @param {Open} open
   * @param {number} limitMs Of the run. The recording stops at half of it, which leaves time to hand it over.
   */
  constructor({ size, mostLines }, open, limitMs) {
    this.#open = open;
    this.#window = windowFor(size);
    this.#mostLines = mostLines;
    this.#room = mostLines;
    this.#deadline = performance.now() + limitMs / 2;
  }

  text() {
    return (this.isCut ? [...this.#log, "T"] : this.#log).join("\n");
  }

  /** @param {Getters} getters */
  setGlobals(getters) {
    this.#scopes[0].getters = getters;
  }

  /** @type {(name: string, line: number, getters: Getters) => void} */
  enter(name, line, getters) {
    this.look();
    this.#scopes.push({ line, getters, variables: new Map() });
    this.#write(`C ${name}\nL ${line}`);
  }

  /**
   * Call it before a line runs, and end the program if `isCut` is then set.
   * @type {(line: number, getters: Getters) => void}
   */
  line(line, getters) {
    if (--this.#room < 0 || this.#characters > MOST_CHARACTERS || performance.now() > this.#deadline) this.#cut();
    const scope = this.#scopes[this.#scopes.length - 1];
    this.#repeats = line === scope.line ? this.#repeats + 1 : 0;
    if (this.#repeats % MOST_REPEATS > 0) return void Object.assign(scope.getters, getters);
    this.look(getters);
    for (const name of scope.variables.keys()) if (!Object.hasOwn(getters, name)) this.#forget(scope, name);
    scope.getters = getters;
    scope.line = line;
    this.#write(`L ${line}`);
  }

  /** @param {Getters} [getters] */
  leave(getters) {
    this.look(getters);
    for (const variable of this.#scopes.pop()?.variables.values() ?? []) this.#dropSlots(variable.slots);
    this.#write("X");
    this.#hasReturned = true;
  }

  /**
   * Writes down what has changed. A library writes to arrays too, so they are compared, and not hooked.
   * @param {Getters} [getters] Of the running call, if it may have new variables.
   */
  look(getters) {
    const top = this.#scopes.length - 1;
    // The last line may have written to a variable whose block has ended since, so those are kept.
    if (getters) this.#scopes[top].getters = { ...this.#scopes[top].getters, ...getters };
    if (this.isCut || !this.#scopes[top].line) return;
    for (const [depth, scope] of this.#scopes.entries()) {
      const isRead = depth < OUTER_SCOPES || depth === top;
      for (const name in scope.getters) if (isRead || scope.variables.get(name)?.slots.size) this.#read(depth, name);
    }
  }

  /** A hang is placed by the second half of the steps, so a loop on one line that took half the run must fill that. */
  #cut() {
    if (this.isCut) return;
    if (this.#repeats > (this.#mostLines - this.#room) / 2) {
      const { line } = this.#scopes[this.#scopes.length - 1];
      const steps = this.#log.filter((entry) => /^[LC]/.test(entry)).length;
      for (let step = 0; step < steps; step++) this.#write(`L ${line}`);
    }
    this.isCut = true;
  }

  /** @param {string} entry */
  #write(entry) {
    if (this.isCut) return;
    // The rest of the caller's line is a step of its own only if it changes something.
    if (this.#hasReturned && /^[SVRHK]/.test(entry)) this.#write(`L ${this.#scopes[this.#scopes.length - 1].line}`);
    if (/^[LC]/.test(entry)) this.#hasReturned = false;
    this.#log.push(entry);
    this.#characters += entry.length;
  }

  /** @type {(depth: number, name: string) => void} */
  #read(depth, name) {
    const { getters, variables } = this.#scopes[depth];
    const known = variables.get(name);
    let copy;
    try {
      const value = getters[name]();
      if (value === UNREADABLE) return;
      copy = copyOf(value, known?.copy, this.#open, this.#window);
    } catch {
      // Such as a `let` before its declaration, or a container that the program has overwritten.
      return;
    }
    if (known && Object.is(copy, known.copy) && !known.isAlias) return;
    const variable = known ?? { copy, text: "", slots: new Map(), isAlias: false };
    variables.set(name, variable);
    variable.copy = copy;
    this.#followGrids(variable, name, depth === 0 ? "g" : "l");
    const isOpaque = isCompound(copy) && copy.kind === "other" && this.#slotOf(copy) === undefined;
    const text = isOpaque && !variable.text ? "" : previewOf(copy, (source) => this.#slotOf(source));
    if (text !== variable.text) this.#write(`S ${depth} ${name} ${text}`);
    variable.text = text;
  }

  /** @param {Compound} source */
  #follower({ identity }) {
    for (const slot of this.#slots) if (slot.grid.source.identity === identity) return slot;
    return undefined;
  }

  /** The slot that shows a value better than its JSON would. @param {Compound} source */
  #slotOf(source) {
    const slot = this.#follower(source);
    if (!slot || slot.grid.flag === "f" || source.kind === "set") return undefined;
    // In C, a struct has the address of its first field.
    const isSameKind = source.kind === slot.grid.source.kind || source.kind === "other";
    return isSameKind && slot.rows.some((row) => row.length > LONGEST_TUPLE) ? slot.index : undefined;
  }

  /** @type {(variable: Variable, name: string, scopeFlag: string) => void} */
  #followGrids(variable, name, scopeFlag) {
    const earlier = variable.slots;
    variable.slots = new Map();
    variable.isAlias = false;
    for (const grid of gridsIn(name, variable.copy, this.#window)) {
      const key = `${grid.flag} ${grid.name}`;
      let slot = earlier.get(key);
      earlier.delete(key);
      // A parameter that is its caller's grid is that variable, and no other.
      if (!slot && this.#follower(grid.source)) {
        variable.isAlias = true;
        continue;
      }
      const rows = rowsOf(grid, this.#window);
      if (!slot && !isLargeEnough(grid, rows, this.#window)) continue;
      slot ??= this.#announce(grid, rows, scopeFlag);
      variable.slots.set(key, slot);
      slot.grid = grid;
      this.#writeRows(slot, rows);
    }
    this.#dropSlots(earlier);
  }

  /** @type {(grid: Grid, rows: ArrayLike<Copy>[], scopeFlag: string) => Slot} */
  #announce(grid, rows, scopeFlag) {
    const isBoolean = typeof rows[0][0] === "boolean";
    const isOversized = rows.length >= this.#window.side;
    const flags = `${scopeFlag}${grid.flag}${isBoolean ? "b" : ""}${isOversized ? "o" : ""}`;
    const slot = { index: this.#announced++, grid, rows: [], texts: [], isText: false };
    this.#slots.add(slot);
    this.#write(`V ${flags} ${grid.name}`);
    return slot;
  }

  /** @type {(slot: Slot, rows: ArrayLike<Copy>[]) => void} */
  #writeRows(slot, rows) {
    if (rows.length < slot.texts.length) {
      slot.texts.length = rows.length;
      this.#write(`H ${slot.index} ${rows.length}`);
    }
    for (const [index, row] of rows.entries()) {
      if (row === slot.rows[index]) continue;
      const cells = Array.from(row).slice(0, widthOf(slot.grid, index, this.#window));
      if (!slot.isText && cells.some((cell) => typeof cell === "string" && cell.length === 1)) {
        slot.isText = true;
        this.#write(`K ${slot.index}`);
      }
      const text = cells.map(numberOf).join(" ");
      if (text === slot.texts[index]) continue;
      slot.texts[index] = text;
      this.#write(`R ${slot.index} ${index} ${text}`);
      this.#room--;
    }
    slot.rows = rows;
  }

  /** @type {(scope: Scope, name: string) => void} */
  #forget({ variables }, name) {
    const variable = variables.get(name);
    variables.delete(name);
    if (variable) this.#dropSlots(variable.slots);
    if (variable?.text) this.#write(`U ${this.#scopes.length - 1} ${name}`);
  }

  /** @param {Map<string, Slot>} slots */
  #dropSlots(slots) {
    for (const slot of slots.values()) {
      this.#slots.delete(slot);
      this.#write(`E ${slot.index}`);
    }
  }
}
