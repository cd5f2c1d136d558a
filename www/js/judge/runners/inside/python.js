// Starts Pyodide, and gives harness.py the clock and the memory limit that only JavaScript can.

import { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Files } from "./files.js";
import harnessText from "./harness.py";
import recordedValuesText from "./recorded_values.py";
import recorderText from "./recorder.py";
import solutionCallText from "./solution_call.py";
import standInsText from "./stand_ins.py";
import streamsText from "./streams.py";
import { MOST_MEMORY_BYTES } from "./limits.js";
import { isStackOverflow, report } from "./reports.js";

/** @import { Io, Program, Rejected } from "./types.js" */

const MODULES = {
  harness: harnessText,
  recorded_values: recordedValuesText,
  recorder: recorderText,
  solution_call: solutionCallText,
  stand_ins: standInsText,
  streams: streamsText,
};
const SIGINT = 2;
const ALARM_REPEAT_MS = 20;

/** @type {{ load(program: string): string, run(files: Files, keepsOwnCalls: boolean, variant: number | undefined, args: string): string }} Texts are JSON. */
let harness;
/** @type {Io} */
let io;
let deadline = Infinity;

export async function start() {
  limitMemory();
  // Pyodide refuses a worker that has this, though it needs nothing that such a worker lacks.
  Object.assign(globalThis, { importScripts: undefined });
  const ignore = () => {};
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    jsglobals: {},
    stdout: ignore,
    stderr: ignore,
  });
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, text);
  harness = pyodide.pyimport("harness");
  // Python polls this for a signal. It expects memory shared with another thread, which static hosts cannot allow.
  const alarm = {
    get 0() {
      if (Date.now() <= deadline) return 0;
      // Another signal at once would interrupt the handler of this one.
      deadline = Date.now() + ALARM_REPEAT_MS;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarm)));
}

/**
 * @param {Program} program
 * @returns {Rejected | []}
 */
export function load(program) {
  io = program.io;
  return JSON.parse(harness.load(JSON.stringify(program))) ?? [];
}

/**
 * @param {string} input
 * @param {number} limitMs
 * @param {boolean} keepsOwnCalls Whether the program's own calls of `solution` are made.
 * @param {number} [variant]
 * @param {string[]} args
 */
export function run(input, limitMs, keepsOwnCalls, variant, args = []) {
  const files = new Files(input, io);
  deadline = Date.now() + limitMs;
  try {
    const facts = JSON.parse(harness.run(files, keepsOwnCalls, variant, JSON.stringify(args)));
    return report({ ...facts, ...files.texts });
  } catch (error) {
    // Python keeps its own calls off the browser's stack, but not those that pass through a built-in.
    if (isStackOverflow(error)) return report({ ending: "unsupported", errors: "deep recursion", needsRestart: true });
    if (String(error).includes("MemoryError"))
      return report({ ending: "crashed", errors: "MemoryError", needsRestart: true });
    throw error;
  } finally {
    deadline = Infinity;
  }
}

/** Python raises `MemoryError` when its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
