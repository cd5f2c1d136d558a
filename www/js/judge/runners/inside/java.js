// Runs compiled Java on the virtual machine in ../jvm/. The compiler's sandbox has this entry too, for `compile`.

import { Compiler } from "../jvm/compiler.js";
import { Pack } from "../jvm/pack.js";
import { Program } from "../jvm/program.js";
import { Files, SOLUTION_FILE, STDERR, STDOUT, solutionArguments } from "./files.js";
import { JavaRecorder } from "./java-recorder.js";
import { compileForJudge, compileVariants } from "./javac.js";
import { MOST_MEMORY_BYTES, MOST_OUTPUT_BYTES } from "./limits.js";
import { report } from "./reports.js";
import { VARIANT_FILE } from "./variants.js";

/** @import { MethodInfo } from "../jvm/entry.js" */
/** @import { Compiled } from "./javac.js" */
/** @import { Edit, Io, Program as Source, Rejected, Report } from "./types.js" */
/** @typedef {{ program: Program, entry: MethodInfo, io: Io, recorder?: JavaRecorder }} Loaded */

const MAIN = { name: "main", parameters: "([Ljava/lang/String;)", shown: "static void main(String[])" };
const SOLUTION = { name: "solution", parameters: "(II[Ljava/lang/String;)", shown: "solution(int, int, String[])" };
/** Descriptors of the primitive integers and their boxes. */
const RETURNS_INTEGER = /\)([BSIJ]|Ljava\/lang\/(Byte|Short|Integer|Long);)$/;
/** A stress test takes turns between the student's program and the usual solution, and a recording is a third. */
const MOST_KEPT = 3;

/** @type {Pack} */
let pack;
/** @type {Compiler | undefined} */
let compiler;
/** @type {Loaded} */
let loaded;
/**
 * The latest programs, oldest first. Loading one again would lose its translated and optimised code.
 * @type {Map<string, Loaded>}
 */
const kept = new Map();

export async function start() {
  pack = new Pack(new Uint8Array(await (await fetch("java.pack")).arrayBuffer()));
}

/** @param {Source} program */
export function compile(program) {
  compiler ??= new Compiler(pack);
  return program.hasVariants ? compileVariants(compiler, program) : compileForJudge(compiler, program);
}

/**
 * @param {Compiled} compiled
 * @returns {Rejected | Edit[]}
 */
export function load(compiled) {
  const key = JSON.stringify(compiled.program);
  const result = kept.get(key) ?? boot(compiled);
  if ("kind" in result) return result;
  loaded = result;
  kept.delete(key);
  kept.set(key, loaded);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return compiled.edits;
}

/**
 * @param {Compiled} compiled
 * @returns {Loaded | Rejected}
 */
function boot({ classes, program: { io, recorder: options } }) {
  const recorder = options && new JavaRecorder(options);
  const program = new Program(pack, classes, { hooks: recorder?.hooks });
  const wanted = io.callsSolution ? SOLUTION : MAIN;
  const entries = program.methods.filter(
    ({ name, descriptor, isStatic }) =>
      name === wanted.name && descriptor.startsWith(wanted.parameters) && (isStatic || io.callsSolution),
  );
  const entry = entries.find(({ className }) => className === io.javaClass) ?? entries[0];
  if (!entry) return { kind: "compileError", message: `error: can't find ${wanted.shown} in any class`, line: null };
  return { program, entry, io, recorder };
}

/**
 * @param {string} input
 * @param {number} limitMs
 * @param {boolean} _keepsOwnCalls
 * @param {string[]} args
 * @returns {Report}
 */
export function run(input, limitMs, _keepsOwnCalls, variant = 0, args = []) {
  const { program, entry, io } = loaded;
  const recorder = loaded.recorder?.start(limitMs);
  const ran = program.run({
    input,
    readFile: (name) => (name === VARIANT_FILE ? `${variant}` : input),
    entry: { className: entry.className, name: entry.name, args: io.callsSolution ? solutionArguments(input) : [args] },
    limits: { ms: limitMs, outputBytes: MOST_OUTPUT_BYTES, memoryBytes: MOST_MEMORY_BYTES },
  });

  const files = new Files(input, io);
  const written = [[STDERR, ran.stderr], [STDOUT, ran.stdout], ...ran.files];
  if (io.callsSolution && ran.returned !== null) {
    // Only a number can be right, so anything else is put in quotes.
    const answer = RETURNS_INTEGER.test(entry.descriptor) ? ran.returned : `"${ran.returned}"`;
    written.push([SOLUTION_FILE, `${answer}\n`]);
  }
  try {
    for (const [name, text] of written) files.append(name, text);
  } catch {
    // Too much output, which the ending says already.
  }

  if (recorder && ran.ending === "timedOut") recorder.isCut = true;
  // After `System.exit`, no hook has seen what the last line did.
  recorder?.look();
  return report({
    ending: ran.ending === "stopped" ? "timedOut" : ran.ending,
    ...files.texts,
    errors: ran.error,
    ms: ran.ms,
    line: ran.ending === "crashed" ? ran.line : null,
    recording: recorder?.text(),
  });
}
