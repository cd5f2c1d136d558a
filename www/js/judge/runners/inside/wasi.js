// Runs a compiled C or C++ program, in a new instance each time.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { withBoundsChecks } from "./bounds-checks.js";
import { newRecording } from "./c-recording.js";
import { Files } from "./files.js";
import { MOST_MEMORY_BYTES } from "./limits.js";
import { blameStack, isStackOverflow, keepWholeStacks, report } from "./reports.js";
import { variantReader } from "./variants.js";
import { openDescriptors } from "./wasi-files.js";

/** @import { Edit, Facts, Io, Ran, Recorder } from "./types.js" */

/**
 * @typedef {object} Executable
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {Set<string>} writes The `line:column` of each array that is written to there.
 * @property {Map<number, string>} functions The name of the function that begins on a line.
 * @property {Edit[]} edits
 * @property {Io} io
 * @property {Recorder} [recorder]
 * @property {boolean} [hasVariants]
 */

/** The student's frame may lie under many of the library's. */
const FRAMES_SEARCHED = 40;

/** @type {WebAssembly.Module} */
let module;
/** @type {Executable} */
let executable;

/** Unwinds a program that has failed one of Clang's checks. */
class FailedCheck extends Error {
  /** @param {Omit<Facts, "ending">} facts */
  constructor(facts) {
    super();
    this.facts = facts;
  }
}

export const start = keepWholeStacks;

/** @param {Executable} compiled */
export async function load(compiled) {
  module = await WebAssembly.compile(compiled.hasVariants ? await withBoundsChecks(compiled.wasm) : compiled.wasm);
  executable = compiled;
  return compiled.edits;
}

/**
 * @param {string} input
 * @param {number} limitMs
 * @param {boolean} _keepsOwnCalls
 * @param {string[]} args
 */
export function run(input, limitMs, _keepsOwnCalls, variant = 0, args = []) {
  const { io, recorder, writes, functions } = executable;
  const files = new Files(input, io);
  const system = new WASI(["main", ...args], [], openDescriptors(files), { debug: false });
  /** @type {Ran["note"]} */
  let note = null;

  /** Clang's checks call these with the address of a record, which begins with the place in the source. */
  const checks = {
    /** @type {(record: number, index: number) => void} */
    __ubsan_handle_out_of_bounds(record, index) {
      const { line, column } = readPlace(memory, record);
      if (line === null) return;
      const value = readIndex(memory, record, index);
      if (writes.has(`${line}:${column}`))
        throw new FailedCheck({ errors: `index ${value} is outside the array`, line });
      note ??= { kind: "readOutside", line, index: value };
    },
    /** @param {number} record */
    __ubsan_handle_divrem_overflow(record) {
      throw new FailedCheck({ errors: "division by zero", line: readPlace(memory, record).line });
    },
    /** @param {number} record */
    __ubsan_handle_missing_return(record) {
      const line = readPlace(memory, record).line ?? 1;
      const name = functions.get(line) ?? "";
      const errors = `${name ? `${name}()` : "a function"} ended without returning a value`;
      throw new FailedCheck({ errors, line, edit: { code: "missingReturn", line, detail: name } });
    },
  };

  const recording = recorder && newRecording(() => exports, recorder, limitMs);
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system.wasiImport,
    env: { ...checks, chainfall_variant: variantReader(variant, limitMs) },
    recorder: recording?.probes ?? {},
  });
  const exports = /** @type {import("./c-recording.js").Exports & { _start(): void }} */ (instance.exports);
  const { memory } = exports;
  const started = performance.now();
  /** @type {Facts} */
  let facts;
  try {
    const code = system.start({ exports });
    facts = code === 0 ? { ending: "done" } : { ending: "crashed", errors: `exit code ${code}` };
  } catch (error) {
    facts = describe(/** @type {Error} */ (error), files, memory);
  }
  const ms = performance.now() - started;
  // After `exit` or a crash, no probe has seen what the last line did.
  recording?.recorder.look();
  return report({ ...facts, ms, ...files.texts, note, recording: recording?.recorder.text() });
}

/**
 * A place is the address of a file's name, a line and a column. The line is null if the file is one of the library's.
 * @param {WebAssembly.Memory} memory
 * @param {number} record
 */
function readPlace(memory, record) {
  const [file, line, column] = new Uint32Array(memory.buffer, record, 3);
  const isStudents = String.fromCharCode(...new Uint8Array(memory.buffer, file, "main.".length)) === "main.";
  return { line: isStudents ? line : null, column };
}

/**
 * An index of more than 32 bits comes as its address. The record points at its type: a kind, then twice the logarithm
 * of its width, plus one if it is signed.
 * @param {WebAssembly.Memory} memory
 * @param {number} record
 * @param {number} index
 */
function readIndex(memory, record, index) {
  const view = new DataView(memory.buffer);
  const type = view.getUint16(view.getUint32(record + 16, true) + 2, true);
  const bits = 1 << (type >> 1);
  if (bits > 32) return Number(view.getBigInt64(index, true));
  return type & 1 ? Number(BigInt.asIntN(bits, BigInt(index))) : index;
}

/**
 * @param {Error} error
 * @param {Files} files
 * @param {WebAssembly.Memory} memory
 * @returns {Facts}
 */
function describe(error, files, memory) {
  if (files.isFlooded) return { ending: "flooded" };
  if (error instanceof FailedCheck) return { ending: "crashed", ...error.facts };
  const stack = error.stack ?? "";
  const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)];
  const places = frames.slice(0, FRAMES_SEARCHED).map(([, place]) => Number(place));
  // The innermost frames only happened not to fit. One that repeats shows the recursion.
  if (isStackOverflow(error)) return { ...blameStack(files.input, frames.length), places: places.filter(isRepeated) };
  const isOutOfMemory = /operator new|bad_alloc/.test(stack) || memory.buffer.byteLength > MOST_MEMORY_BYTES * 0.99;
  if (isOutOfMemory) return { ending: "crashed", errors: "out of memory", places };
  if (!/\babort\b/.test(stack)) return { ending: "crashed", errors: error.message, places };
  const lastLine = files.texts.stderr.trim().split("\n").pop()?.replace(" was thrown in -fno-exceptions mode", "");
  return { ending: "crashed", errors: lastLine || "abort", places };
}

/** @type {(place: number, index: number, places: number[]) => boolean} */
const isRepeated = (place, index, places) => index > 0 && places.includes(place, index + 1);
