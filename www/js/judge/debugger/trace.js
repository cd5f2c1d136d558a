// A recording, read so that any of its steps can be looked at. src/judge/compare/README.md has the format.

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {number} depth
 * @property {Call | null} caller
 * @property {number} callerLine
 * @property {Map<string, History<string>>} variables The JSON of each.
 */
/**
 * @typedef {object} Grid One life of a variable that holds a grid.
 * @property {string} name
 * @property {string} flags Those of its `V` entry, and `c` for characters.
 * @property {boolean} isFlat Whether it is a flat list, which is the row 0.
 * @property {number} from
 * @property {number} to Its last step.
 * @property {History<number[]>[]} rows
 */
/** @typedef {{ name: string, json: string, isChanged: boolean, history: History<string> }} Variable */
/** @typedef {"into" | "over" | "out" | "continue"} Command */

/** @template T What something held, from each step on. Null stands for nothing. */
export class History {
  /** @type {number[]} */
  steps = [];
  /** @type {(T | null)[]} */
  values = [];

  /** @type {(step: number, value: T | null) => void} */
  set(step, value) {
    const kept = this.indexAt(step - 1) + 1;
    this.steps.splice(kept, Infinity, step);
    this.values.splice(kept, Infinity, value);
  }

  /** The index of the last change at or before a step, or -1. @param {number} step */
  indexAt(step) {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle] <= step) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** @param {number} step */
  at(step) {
    return this.values[this.indexAt(step)] ?? null;
  }
}

/** A step is a line that has run, or its part up to a call. */
export class Trace {
  /** @type {number[]} */
  lines = [];
  /** @type {Call[]} */
  calls = [];
  /** The steps that finish a line after a call has returned. @type {Set<number>} */
  resumed = new Set();
  /** The steps that change a grid. @type {Set<number>} */
  writes = new Set();
  /** @type {Grid[]} */
  grids = [];
  isCut = false;
  /** The code outside any function, whose variables are the globals. @type {Call} */
  globals = { name: "", depth: 0, caller: null, callerLine: 0, variables: new Map() };

  /**
   * @param {string} recording
   * @param {string} source
   */
  constructor(recording, source) {
    this.source = source;
    this.sourceLines = source.split(/\r\n?|\n/);
    const stack = [{ call: this.globals, line: 0 }];
    for (const entry of recording.split("\n")) {
      const running = stack[stack.length - 1];
      const rest = entry.slice(2);
      if (entry[0] === "L") {
        if (running.line === Number(rest)) this.resumed.add(this.lines.length);
        running.line = Number(rest);
        this.lines.push(running.line);
        this.calls.push(running.call);
      } else if (entry[0] === "C") {
        const call = { name: rest, depth: stack.length, caller: running.call, callerLine: running.line };
        stack.push({ call: { ...call, variables: new Map() }, line: 0 });
      } else if (entry[0] === "X" && stack.length > 1) stack.pop();
      else if (entry[0] === "S" || entry[0] === "U") this.#readVariable(rest, (depth) => stack[depth]?.call);
      else if (entry[0] === "T") this.isCut = true;
      else this.#readGrid(entry[0], rest.split(" "));
    }
  }

  get last() {
    return this.lines.length - 1;
  }

  /** @type {(text: string, callAt: (depth: number) => Call | undefined) => void} */
  #readVariable(text, callAt) {
    const [depth, name] = text.split(" ", 2);
    const json = text.slice(depth.length + name.length + 2);
    const variables = callAt(Number(depth))?.variables;
    const history = variables?.get(name) ?? new History();
    variables?.set(name, history);
    // A variable that goes out of scope is still shown at the last line of its block.
    history.set(json ? this.last : this.last + 1, json || null);
  }

  /** @type {(kind: string, words: string[]) => void} */
  #readGrid(kind, [first, second, ...cells]) {
    if (kind === "V")
      this.grids.push({
        name: second,
        flags: first,
        isFlat: first.includes("f"),
        from: this.last,
        to: Infinity,
        rows: [],
      });
    const grid = this.grids[Number(first)];
    if (!grid) return;
    if (kind === "E") grid.to = this.last;
    if (kind === "K") grid.flags += "c";
    if (kind === "H") for (const row of grid.rows.slice(Number(second))) row.set(this.last, null);
    if (kind === "R") (grid.rows[Number(second)] ??= new History()).set(this.last, cells.filter(Boolean).map(Number));
    if (kind === "H" || kind === "R") this.writes.add(this.last);
  }

  /** The running calls, outermost first, each with its line. @param {number} step */
  stackAt(step) {
    const frames = [{ call: this.calls[step], line: this.lines[step] }];
    for (let { call } = frames[0]; call.caller && call.callerLine; call = call.caller)
      frames.push({ call: call.caller, line: call.callerLine });
    return frames.reverse();
  }

  /** Of a recursion's grids of one name, it gives the innermost. @param {number} step */
  gridsAt(step) {
    const alive = this.grids.filter(({ from, to }) => from <= step && step <= to);
    return [...new Map(alive.map((grid) => [grid.name, grid])).values()];
  }

  /**
   * The nearest step at which a command stops, or the end of the recording. Every command stops at a breakpoint.
   * @type {(from: number, move: { command: Command, isBackwards: boolean, breakpoints: number[] }) => number}
   */
  destination(from, { command, isBackwards, breakpoints }) {
    const { depth } = this.calls[from];
    const deepestStop = { into: Infinity, over: depth, out: depth - 1, continue: -1 }[command];
    const [direction, end] = isBackwards ? [-1, 0] : [1, this.last];
    let step = from;
    while (step !== end) {
      step += direction;
      if (this.calls[step].depth <= deepestStop) break;
      if (breakpoints.includes(this.lines[step]) && !this.resumed.has(step)) break;
    }
    return step;
  }

  /** A call's variables, and then the globals. @type {(call: Call, step: number) => Variable[]} */
  variablesInScope(call, step) {
    return [...new Set([call, this.globals])].flatMap((scope) => variablesAt(scope, step));
  }
}

/** @type {(call: Call, step: number) => Variable[]} */
export const variablesAt = (call, step) =>
  [...call.variables].flatMap(([name, history]) => {
    const index = history.indexAt(step);
    const json = history.values[index];
    return json ? [{ name, json, isChanged: history.steps[index] === step, history }] : [];
  });

/** @type {(grid: Grid, step: number) => number[][]} */
export function rowsAt(grid, step) {
  const rows = Array.from(grid.rows, (row) => row?.at(step) ?? null);
  return rows.slice(0, rows.findLastIndex(Boolean) + 1).map((row) => row ?? []);
}

/**
 * The step that gave a cell the value that it has at `step`.
 * @type {(grid: Grid, cell: number[], step: number) => number}
 */
export function writerOf(grid, [row, column], step) {
  const { steps, values } = grid.rows[row];
  let index = grid.rows[row].indexAt(step);
  while (index > 0 && values[index - 1]?.[column] === values[index]?.[column]) index--;
  return steps[index];
}
