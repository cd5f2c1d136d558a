// Runs a Node script, with an event loop of its own so that it is known when the script has ended.

import { Files, SOLUTION_FILE, solutionArguments } from "./files.js";
import { rememberGlobals } from "./javascript-globals.js";
import { newRecording } from "./javascript-recorder.js";
import { FILE_NAME, moduleSyntax, wrap } from "./javascript-source.js";
import { inspect } from "./node-console.js";
import { Exit, Timers, Unsupported, makeNode } from "./node.js";
import { blameStack, isStackOverflow, keepWholeStacks, report } from "./reports.js";
import { variantReader } from "./variants.js";

/** @import { Edit, Facts, Io, Program, Rejected } from "./types.js" */
/** @typedef {(get: () => Function, set: (value: Function) => void) => void} Expose */

const FRAMES_SHOWN = 8;

/** @type {(names: object) => (expose: Expose) => Promise<void>} */
let script;
/** @type {Io} */
let io;
/** @type {Program["recorder"]} */
let recorderOptions;
let restoreGlobals = () => {};
/** @type {(error: unknown, line?: number) => void} */
let onUncaught = () => {};
const turns = new MessageChannel();

export function start() {
  addEventListener("error", (event) => {
    event.preventDefault();
    onUncaught(event.error, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    onUncaught(event.reason);
  });
  keepWholeStacks();
  restoreGlobals = rememberGlobals();
}

/**
 * @param {Program} program
 * @returns {Rejected | Edit[]}
 */
export function load(program) {
  const { source } = program;
  io = program.io;
  recorderOptions = program.recorder;
  const names = Object.keys(makeNode(new Files("", io), new Timers(), () => {}, true));
  try {
    // An indirect `eval` sees none of this module's names.
    script = globalThis.eval(wrap(source, recorderOptions ? [...names, "chainfall"] : names));
    return moduleSyntax(source);
  } catch (error) {
    let line = 0;
    // Only the event tells where a syntax error is.
    onUncaught = (_, at = 0) => (line = at);
    reportError(error);
    const isInWrapping = line > source.split("\n").length;
    if (isInWrapping) return { kind: "compileError", message: "SyntaxError: Unmatched bracket", line: null };
    return { kind: "compileError", message: String(error), line: line || null };
  }
}

/**
 * @param {string} input
 * @param {number} limitMs
 * @param {boolean} keepsOwnCalls Whether the script's own calls of `solution` are made.
 * @param {number} [variant]
 * @param {string[]} args
 */
export async function run(input, limitMs, keepsOwnCalls, variant, args = []) {
  if (variant !== undefined) Object.assign(globalThis, { chainfall_variant: variantReader(variant, limitMs) });
  const files = new Files(input, io);
  const timers = new Timers();
  const started = performance.now();
  /** @type {Facts | undefined} */
  let result;
  /** @type {number | undefined} */
  let ownCallLine;
  /** @param {Facts} facts */
  function end(facts) {
    result ??= { ...facts, ...files.texts, ms: performance.now() - started, ownCallLine };
  }
  /** @param {unknown} code */
  function onExit(code) {
    if (files.isFlooded) end({ ending: "flooded" });
    else end(Number(code) ? crash(`exit code ${code}`) : { ending: "done" });
  }
  onUncaught = (error) => end(describe(error, files));
  const node = makeNode(files, timers, onExit, !io.callsSolution);
  node.process.argv.push(...args);
  const recording = recorderOptions && newRecording(recorderOptions, limitMs);
  const main = script({ ...node, chainfall: recording?.probes });

  async function callSolution() {
    const { solution, skippedLine } = await loadSolution(main, keepsOwnCalls);
    ownCallLine = skippedLine;
    const value = solution(...solutionArguments(input));
    // Only a number can be right, so a string keeps its quotes.
    files.append(SOLUTION_FILE, `${typeof value === "string" ? JSON.stringify(value) : inspect(value)}\n`);
  }

  (io.callsSolution ? callSolution() : main(() => {})).catch(onUncaught);
  /** @type {(() => void) | undefined} */
  let task = () => {};
  while (task && !result) {
    attempt(task);
    await nextTurn();
    task = timers.take();
  }
  // A rejection that nothing handles is announced a turn later.
  await nextTurn();
  if (!result) attempt(() => node.process.exit());
  restoreGlobals();
  recording?.recorder.look();
  return report({ ending: "done", ...result, recording: recording?.recorder.text() });
}

/**
 * Runs the script, and gives its `solution`. Its own calls of that could leave state behind, so they go to a stand-in.
 * @param {(expose: Expose) => Promise<void>} main
 * @param {boolean} keepsOwnCalls
 */
async function loadSolution(main, keepsOwnCalls) {
  /** @type {() => Function} */
  let getSolution = () => () => {};
  /** @type {number | undefined} */
  let skippedLine;
  /** @type {Expose} */
  const expose = (get, set) => {
    getSolution = get;
    if (keepsOwnCalls) return;
    try {
      const solution = get();
      set(() => {
        skippedLine ??= linesOf(new Error())[0];
      });
      getSolution = () => {
        set(solution);
        return solution;
      };
    } catch {
      // A `const` has no value yet, and cannot be replaced.
    }
  };
  // The stand-in returns nothing, which the script may trip over.
  await main(expose).catch((error) => skippedLine ?? Promise.reject(error));
  return { solution: getSolution(), skippedLine };
}

/**
 * The student's lines in an error's stack, innermost first.
 * @param {unknown} error
 */
function linesOf(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return [...stack.matchAll(new RegExp(`${FILE_NAME}:(\\d+)`, "g"))].map(([, line]) => Number(line));
}

/** @param {() => void} task */
function attempt(task) {
  try {
    task();
  } catch (error) {
    onUncaught(error);
  }
}

/** Lets every pending promise go on. A timer would take 4 ms. */
const nextTurn = () =>
  new Promise((resolve) => {
    turns.port1.onmessage = resolve;
    turns.port2.postMessage(null);
  });

/** @type {(errors: string, line?: number | null) => Facts} */
const crash = (errors, line = null) => ({ ending: "crashed", errors, line });

/**
 * @param {unknown} error
 * @param {Files} files
 * @returns {Facts}
 */
function describe(error, files) {
  if (files.isFlooded) return { ending: "flooded" };
  if (error instanceof Unsupported) return { ending: "unsupported", errors: error.message };
  if (error instanceof Exit) return { ending: "done" };
  const lines = linesOf(error);
  if (isStackOverflow(error)) return { ...blameStack(files.input, lines.length), line: lines[1] ?? null };
  const frames = lines.slice(0, FRAMES_SHOWN).map((line) => `    at ${FILE_NAME}:${line}`);
  return crash([String(error).slice(0, 1000), ...frames].join("\n"), lines[0]);
}
