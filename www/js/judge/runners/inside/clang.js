// Runs Clang and its linker to make WebAssembly, and finds the line of a crash. ../c/compile.js decides what to compile.

import { Exit, commands, runLLVM } from "@yowasp/clang";
import common from "./common.h";
import driver from "./driver.h";
import prelude from "./prelude.h";
import recorderHeader from "./recorder.h";
import { MOST_MEMORY_BYTES, STACK_BYTES } from "./limits.js";
import { SECTIONS, sectionsOf } from "./wasm-reader.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Recorder } from "./types.js" */

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {"c" | "cpp"} language
 * @property {number} standard Such as 17 for C++17.
 * @property {string[]} headers Included before a C++ program.
 * @property {boolean} callsSolution
 * @property {boolean} hasLong See the end of prelude.h.
 * @property {Recorder} [recorder]
 * @property {boolean} [hasVariants] Optimising those would take longer than all of their runs.
 * @property {boolean} [hasLines] Whether to add line tables. They make a build a third slower, so only a crash gets them.
 */
/** @typedef {{ wasm: Uint8Array<ArrayBuffer> | null, log: string }} Output */

const BUILDS_KEPT = 8;

/** Visual Studio's templates include these, and programs seldom use anything in them. */
const EMPTY_HEADERS = ["stdafx.h", "pch.h", "windows.h", "Windows.h", "conio.h", "tchar.h", "intrin.h", "crtdbg.h"];
/** Checks at run time, and the functions in wasi.js that they call. */
const CHECKS = {
  "array-bounds": "__ubsan_handle_out_of_bounds",
  "integer-divide-by-zero": "__ubsan_handle_divrem_overflow",
  return: "__ubsan_handle_missing_return",
};

const COMMON_FLAGS = [
  ["-O1", "-ferror-limit=200", "-isystem", "."],
  ["-DONLINE_JUDGE", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  // An endless loop or an overflow should do what it does without an optimiser.
  ["-fno-finite-loops", "-fwrapv", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks"],
  // The driver refuses these for WebAssembly, which lacks their library.
  ["-Xclang", `-fsanitize=${Object.keys(CHECKS)}`, "-Xclang", "-fsanitize-recover=array-bounds,integer-divide-by-zero"],
].flat();

const LANGUAGE_FLAGS = {
  // Clang makes errors of these, and GCC does not.
  c: [
    ["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-return-mismatch"],
    ["-Wno-int-conversion", "-Wno-incompatible-pointer-types"],
  ].flat(),
  cpp: [
    ["-Wno-register", "-Wno-reserved-user-defined-literal"],
    // compile.js picks out of these warnings the ones that g++ refuses.
    ["-Wno-error=c++11-narrowing", "-Wno-error=c++11-narrowing-const-reference", "-Wno-error=return-mismatch"],
    // The library is built without exceptions. Its headers compile faster when they include only what they need.
    ["-fno-exceptions", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
  ].flat(),
};

const LINKER_FLAGS = [
  ["-lwasi-emulated-process-clocks", "-lc-printscan-long-double", "-Wl,--allow-undefined-file=imports.txt"],
  // With the stack first, overflowing it is a trap, and does not overwrite the globals.
  [`-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_MEMORY_BYTES}`],
].flat();

/** @type {Tree} */
const OWN_HEADERS = {
  ...Object.fromEntries(EMPTY_HEADERS.map((name) => [name, ""])),
  "prelude.h": prelude,
  "driver.h": driver,
  "recorder.h": recorderHeader,
  "common.h": common,
  // A job's own `headers` take its place.
  bits: { "stdc++.h": "" },
};

/**
 * common.h, precompiled for each standard.
 * @type {Map<number, Uint8Array>}
 */
const precompiled = new Map();

/**
 * The latest builds by job, oldest first. Every verdict needs the usual solution, and the same code is often run again.
 * @type {Map<string, Output>}
 */
const builds = new Map();

export async function start() {
  // With no arguments, this only loads the compiler.
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

/**
 * @param {Job} job
 * @returns {Promise<Output>}
 */
export async function build(job) {
  // It is never asked for again, and would push out a build that is.
  if (job.hasVariants) return compileAndLink(job);
  const key = JSON.stringify(job);
  const output = builds.get(key) ?? (await compileAndLink(job));
  builds.delete(key);
  builds.set(key, output);
  if (builds.size > BUILDS_KEPT) builds.delete([...builds.keys()][0]);
  return output;
}

/** @type {typeof build} */
async function compileAndLink(job) {
  const { source, language, standard, headers, callsSolution, hasLong, recorder, hasVariants, hasLines } = job;
  const isCpp = language === "cpp";
  const clang = commands[isCpp ? "clang++" : "clang"];
  const flags = [`-std=gnu${isCpp ? "++" : ""}${standard}`, ...COMMON_FLAGS, ...LANGUAGE_FLAGS[language]];
  const name = `main.${language}`;
  /** @type {Tree} */
  const files = { ...OWN_HEADERS, [name]: callsSolution ? `${source}\n\n#include "driver.h"\n` : source };
  if (isCpp) {
    files["common.pch"] = await precompile(standard, flags);
    files["library.h"] = headers.map((header) => `#include <${header}>\n`).join("");
    // Without validation, Clang opens each precompiled header that is included again, and runs out of descriptors.
    flags.push("-include-pch", "common.pch", "-Xclang", "-fmodules-validate-system-headers", "-include", "library.h");
  }
  flags.push("-include", "prelude.h");
  // -O0 would need precompiled headers of its own.
  if (hasVariants) flags.push("-Xclang", "-disable-llvm-passes");
  if (hasLines) flags.push("-gline-tables-only", "-gdwarf-4");
  if (hasLong) flags.push("-DCHAINFALL_HAS_LONG");
  if (callsSolution) flags.push("-Dmain=chainfall_main");
  if (recorder) flags.push("-include", "recorder.h");
  const compiled = await runTool(clang, [...flags, "-c", name, "-o", "-"], files);
  if (!compiled.output) return { wasm: null, log: compiled.log };
  const linkerFlags = [...LINKER_FLAGS, ...(recorder ? ["-Wl,--export-table"] : [])];
  const objects = { "main.o": compiled.output, "imports.txt": Object.values(CHECKS).join("\n") };
  const linked = await runTool(clang, ["main.o", ...linkerFlags, "-o", "-"], objects);
  return { wasm: linked.output, log: compiled.log + linked.log };
}

/**
 * Whether any file of the library has this word. If none has, no header or standard can make it a known name.
 * @param {string} name
 */
export async function isInLibrary(name) {
  const archive = await (await fetch("llvm-resources.tar")).arrayBuffer();
  return new RegExp(`\\b${name}\\b`).test(new TextDecoder("latin1").decode(archive));
}

/**
 * The student's innermost line among the frames of a stack.
 * @param {Job} job
 * @param {Uint8Array} crashed What the job was built into.
 * @param {number[]} places Offsets in that file, innermost first.
 */
export async function findLine(job, crashed, places) {
  if (!places.length) return null;
  const { wasm } = await build({ ...job, hasLines: true });
  const { start, bytes } = codeSection(crashed);
  // Line tables should leave the code as it was. If they have not, a place could lead to a wrong line.
  if (!wasm || !isSame(codeSection(wasm).bytes, bytes)) return null;
  const addresses = places.map((place) => String(place - start));
  const { output } = await runTool(runLLVM, ["symbolizer", "--obj=main.wasm", ...addresses], { "main.wasm": wasm });
  return Number(/\bmain\.c(?:pp)?:([1-9]\d*)/.exec(new TextDecoder().decode(output ?? undefined))?.[1]) || null;
}

/**
 * @param {number} standard
 * @param {string[]} flags
 */
async function precompile(standard, flags) {
  const known = precompiled.get(standard);
  if (known) return known;
  // The files in memory get new times for every command.
  const options = ["-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const args = [...flags, ...options, "common.h", "-o", "-"];
  const { output, log } = await runTool(commands["clang++"], args, OWN_HEADERS);
  if (!output) throw new Error(log);
  precompiled.set(standard, output);
  return output;
}

/**
 * Gives a tool's standard output, or null if it fails. Writing to a file instead takes seconds: tools write in tiny
 * pieces, and each piece copies the whole file.
 * @param {typeof runLLVM} tool
 * @param {string[]} args
 * @param {Tree} files
 */
async function runTool(tool, args, files) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const stdout = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const stderr = [];
  let output = null;
  try {
    await tool(args, files, {
      stdout: (bytes) => bytes && stdout.push(bytes.slice()),
      stderr: (bytes) => bytes && stderr.push(bytes.slice()),
      decodeASCII: false,
    });
    output = join(stdout);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { output, log: new TextDecoder().decode(join(stderr)) };
}

/** @param {Uint8Array[]} pieces */
function join(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
const isSame = (one, other) => one.length === other.length && one.every((byte, at) => byte === other[at]);

/** Every program has one, and line tables count from its start. @param {Uint8Array} wasm */
const codeSection = (wasm) => [...sectionsOf(wasm)].filter(({ id }) => id === SECTIONS.code)[0];
