// Runs a student's program in the page. README.md says what each language gets.

import { loadPart } from "../../engine/failures.js";
import { plainText } from "../../engine/text.js";
import { downloadStatus, loadRuntime, loadScript } from "./downloads.js";
import { Host, SETUP_MS } from "./host.js";
import { loadProgram } from "./running.js";

/** @import { Runtime } from "./downloads.js" */
/** @typedef {import("./inside/types.js").Edit} Edit */
/** @typedef {import("./inside/types.js").Language} Language */
/** @typedef {import("./inside/types.js").Program} Program */
/** @typedef {import("./inside/types.js").Ran} Ran */
/** @typedef {import("./downloads.js").Progress} Progress */
/** @typedef {import("./downloads.js").RuntimeStatus} RuntimeStatus */
/** @typedef {import("./downloads.js").Watch} Watch */
/** @typedef {import("./running.js").Prepared} Prepared */

/** Python and Java stop a late program themselves, unless that is stuck in one call of their library. */
const GRACE_MS = 1500;

/** @type {Record<Language, { download: Runtime | null, prepare: typeof prepare }>} */
const LANGUAGES = {
  python: { download: "python", prepare: preparePython },
  c: { download: "clang", prepare: prepareC },
  cpp: { download: "clang", prepare: prepareC },
  java: { download: "java", prepare: prepareJava },
  javascript: { download: null, prepare: prepareJavaScript },
};

/**
 * What running a language would take. This fetches only a small index.
 * @param {Language} language
 * @returns {Promise<RuntimeStatus>}
 */
export async function runtimeStatus(language) {
  const { download } = LANGUAGES[language];
  return download ? downloadStatus(download) : { state: "builtIn", bytes: 0 };
}

/**
 * Loads the runtime and compiles the program, or throws a `Breakdown`. Aborting the signal, now or during a later run,
 * ends the work and rejects with the signal's reason.
 * @param {Program} program
 * @param {Watch} watch
 * @returns {Promise<Prepared>}
 */
export async function prepare(program, watch) {
  watch.signal.throwIfAborted();
  return LANGUAGES[program.language].prepare({ ...program, source: plainText(program.source) }, watch);
}

/** @type {typeof prepare} */
async function prepareJavaScript(program, { signal, onProgress }) {
  onProgress({ stage: "start" });
  /** @type {Host<typeof import("./inside/javascript.js")>} */
  const host = new Host(await loadScript(new URL("./inside/javascript.js", import.meta.url), signal));
  const probes = program.recorder && (await loadPart(import("./javascript/probes.js")));
  const source = probes ? probes.withProbes(program.source) : program.source;
  const prepared = await loadProgram(host, { ...program, source }, { signal });
  if (prepared.kind !== "compileError" || prepared.line !== null) return prepared;
  const { unmatchedBracketLine } = await loadPart(import("./javascript/brackets.js"));
  return { ...prepared, line: unmatchedBracketLine(source) };
}

/**
 * Pyodide takes seconds to start, so all programs share one interpreter.
 * @type {Host<typeof import("./inside/python.js")> | undefined}
 */
let interpreter;

/** @type {typeof prepare} */
async function preparePython(program, watch) {
  const { signal, onProgress } = watch;
  const runtime = await loadRuntime("python", watch);
  const script = await loadScript(new URL("./inside/python.js", import.meta.url), signal);
  interpreter ??= new Host({ ...runtime, ...script });
  onProgress({ stage: "start" });
  await interpreter.useEither(signal, async () => onProgress({ stage: "compile" }));
  return loadProgram(interpreter, program, { signal, graceMs: GRACE_MS, isShared: true });
}

/**
 * Clang keeps a sandbox of its own, so that stopping a program does not cost its restart.
 * @type {Host<typeof import("./inside/clang.js")> | undefined}
 */
let sharedCompiler;
/**
 * Each run of compiled C is a new instance, so programs can share a sandbox.
 * @type {Host<typeof import("./inside/wasi.js")> | undefined}
 */
let sharedMachine;

/** @type {typeof prepare} */
async function prepareC(program, watch) {
  const { signal, onProgress } = watch;
  const runtime = await loadRuntime("clang", watch);
  const compilerScript = await loadScript(new URL("./inside/clang.js", import.meta.url), signal);
  const runScript = await loadScript(new URL("./inside/wasi.js", import.meta.url), signal);
  const { compile } = await loadPart(import("./c/compile.js"));
  const compiler = (sharedCompiler ??= new Host({ ...runtime, ...compilerScript }));
  onProgress({ stage: "start" });
  const compiled = await compiler.use(signal, (sandbox) => {
    onProgress({ stage: "compile" });
    return compile(program, {
      build: (job) => sandbox.call("build", [job], SETUP_MS),
      isInLibrary: (name) => sandbox.call("isInLibrary", [name], SETUP_MS),
    });
  });
  if (compiled.kind !== "compiled") return compiled;

  sharedMachine ??= new Host({ ...runtime, ...runScript });
  /** @param {number[]} places */
  const findLine = (places) =>
    compiler.use(signal, (sandbox) => sandbox.call("findLine", [compiled.job, compiled.wasm, places], SETUP_MS));
  return loadProgram(sharedMachine, compiled, { signal, findLine, isShared: true });
}

/**
 * javac keeps a sandbox of its own too, and gets much faster after its first program.
 * @type {Host<typeof import("./inside/java.js")> | undefined}
 */
let sharedJavac;
/**
 * Each Java program has a virtual machine of its own, so programs can share a sandbox and its unpacked library.
 * @type {Host<typeof import("./inside/java.js")> | undefined}
 */
let sharedJava;

/** @type {typeof prepare} */
async function prepareJava(program, watch) {
  const { signal, onProgress } = watch;
  const runtime = await loadRuntime("java", watch);
  const files = { ...runtime, ...(await loadScript(new URL("./inside/java.js", import.meta.url), signal)) };
  sharedJavac ??= new Host(files);
  onProgress({ stage: "start" });
  const compiled = await sharedJavac.use(signal, (sandbox) => {
    onProgress({ stage: "compile" });
    return sandbox.call("compile", [program], SETUP_MS);
  });
  if (compiled.kind !== "compiled") return compiled;

  sharedJava ??= new Host(files);
  return loadProgram(sharedJava, compiled, { signal, graceMs: GRACE_MS, isShared: true });
}
