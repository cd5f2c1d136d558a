// The debugger's words, in English.

import { counted } from "../../locales/helpers/format.js";

/** @import { OfNumber } from "../../locales/helpers/format.js" */

export const en = {
  debugger: "Debugger",
  title: "Your program",
  close: "Stop watching",
  isRight: "It is correct on this input",
  notCompared: "Not compared with a correct solution",
  /** On the button, and in full. */
  commands: {
    into: ["Into", "Step into"],
    over: ["Over", "Step over"],
    out: ["Out", "Step out"],
    continue: ["Continue", "Continue"],
  },
  backwards: "Backwards",
  state: "After the highlighted line",
  callStack: "Call stack",
  topLevel: "top level",
  moreCalls: /** @type {OfNumber} */ ((calls) => `${counted(calls, "more call")}`),
  variables: "Variables",
  globals: "Global variables",
  drawList: "Draw its cells on the board",
  breakpointHint: "The highlighted line has just run. Click a line's number to set a breakpoint.",
  cut: /** @type {OfNumber} */ ((steps) => `Only the first ${counted(steps, "step")} could be recorded.`),
  changed:
    "While we recorded it, the program did not print or end as it did before, so we draw no conclusion from the recording. " +
    "The cause may be our recorder. It may also be an uninitialised variable, a read outside an array, " +
    "random numbers or a very deep recursion.",
  edited: "The code has been edited since this run.",

  yours: "Yours",
  right: "Correct",
  /** @type {(cell: string, value: string) => string} */
  becomes: (cell, value) => `${cell} becomes ${value}`,
  /**
   * `cells` counts them if there are too many to name.
   * @type {(line: number, name: string, changes: string[], cells: number) => string}
   */
  ran(line, name, changes, cells) {
    const where = `Line ${line}${name && ` in ${name}()`}`;
    if (cells > 0) return `${where} changes ${counted(cells, "cell")}.`;
    return changes.length > 0 ? `${where}: ${changes.join(", ")}.` : `${where} runs.`;
  },
  differs: "This board is wrong.",
  /** @type {(cell: string, value: string, line: number) => string} */
  writtenBy: (cell, value, line) =>
    `${cell} is ${value}: ${line ? `last written by line ${line}` : "not written yet"}.`,
  nextWrite: "Next write",
  nextDifference: "Next difference",
  legend: "What the marks mean",
  roles: { current: "current cell", taken: "just written", queued: "position in the queue or list", going: "differs" },
};
