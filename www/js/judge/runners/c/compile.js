// Compiles C and C++ as leniently as we can, and lists what the judge's GCC would refuse.

import { attempt, attemptAll } from "./attempts.js";
import { errorMessage, findUnsupported } from "./diagnostics.js";
import { isInJudgesHeaders, neededHeaders, unknownNames } from "./library.js";
import { mendErrors, mendMain } from "./mend.js";
import { withProbes } from "./probes.js";
import { Syntax, functionName } from "./syntax.js";
import { hasLong, widen } from "./widen.js";
import { writtenArrays } from "./writes.js";

/** @import { Job } from "../inside/clang.js" */
/** @import { Edit, Program, Rejected } from "../inside/types.js" */
/** @import { Executable } from "../inside/wasi.js" */
/** @import { Attempt, Clang } from "./attempts.js" */
/** @import { Diagnostic } from "./diagnostics.js" */

const C11 = 11;
const USUAL_STANDARD = 17;
const YEARS_BETWEEN_STANDARDS = 3;

/**
 * @param {Program} program
 * @param {Clang} clang
 * @returns {Promise<Rejected | Executable & { kind: "compiled", job: Job }>}
 */
export async function compile({ language, source, io, recorder, hasVariants }, clang) {
  const syntax = new Syntax(source);
  if (usesThreads(syntax)) return { kind: "unsupported", what: "threads" };
  const cppStandard = io.cppStandard ?? USUAL_STANDARD;
  const isC = language === "c" && !looksLikeCpp(syntax);
  /** @type {Job} */
  const unwidened = {
    source: mendMain(recorder ? withProbes(source) : source),
    language: isC ? "c" : "cpp",
    standard: isC ? C11 : cppStandard,
    headers: neededHeaders(syntax),
    callsSolution: io.callsSolution,
    // On a judge, `int64_t` is `long`.
    hasLong: hasLong(syntax) || syntax.mentions("int64_t"),
    recorder,
    hasVariants,
  };
  let attempts = await attemptAll({ ...unwidened, source: widen(unwidened.source) }, cppStandard, clang);
  if (recorder && !attempts.some(({ wasm }) => wasm)) {
    // The program itself has compiled before, so it is better recorded without some variables than not at all.
    const refusedLines = new Set(attempts.flatMap(({ errors }) => errors.map(({ place }) => place?.line ?? 0)));
    const plainer = widen(mendMain(withProbes(source, refusedLines)));
    attempts = await attemptAll({ ...unwidened, source: plainer }, cppStandard, clang);
  }
  const last = attempts[attempts.length - 1];
  if (!last.wasm) return explainFailure(attempts, () => attemptAll(unwidened, cppStandard, clang));
  // The linker puts a trap in the place of a missing `main`.
  if (!io.callsSolution && !syntax.mentions("main"))
    return { kind: "compileError", message: "error: undefined symbol: main", line: null };

  const { job, wasm } = last;
  const compiled = new Syntax(job.source);
  const executable = { job, wasm, io, recorder, hasVariants, writes: writtenArrays(compiled) };
  // What the judge would refuse is of no interest then, and can take further builds to find.
  if (hasVariants) return { kind: "compiled", ...executable, functions: new Map(), edits: [] };

  const edits = [
    ...unknownNames(syntax, job.language),
    ...nameClashes(attempts, syntax),
    ...refusedWarnings(last.warnings, compiled),
    ...(await newerStandard(job, io.cppStandard, clang)),
  ];
  if (!recorder && mayMixLongTypes(syntax))
    edits.push(...typeMismatches(await attemptAll({ ...unwidened, hasLong: false }, cppStandard, clang)));
  return { kind: "compiled", ...executable, functions: functionsByLine(compiled), edits };
}

/**
 * @param {Attempt[]} attempts
 * @param {(() => Promise<Attempt[]>) | null} attemptUnwidened
 * @returns {Promise<Rejected>}
 */
async function explainFailure(attempts, attemptUnwidened) {
  const what = findUnsupported(attempts[attempts.length - 1].errors);
  if (what) return { kind: "unsupported", what };
  // The attempt with the fewest errors has the fewest that are of our own making.
  const [{ errors }] = attempts.toSorted((a, b) => a.errors.length - b.errors.length);
  if (attemptUnwidened && errors.some(({ text }) => /chainfall_|long long/i.test(text))) {
    const unwidened = await attemptUnwidened();
    if (unwidened.some(({ wasm }) => wasm)) return { kind: "unsupported", what: "64-bit long and size_t" };
    return explainFailure(unwidened, null);
  }
  return { kind: "compileError", message: errorMessage(errors), line: errors[0]?.place?.line ?? null };
}

/**
 * The names that were mended because our headers declare them, where the judge's do too.
 * @param {Attempt[]} attempts
 * @param {Syntax} program
 * @returns {Edit[]}
 */
function nameClashes(attempts, program) {
  const { language } = attempts[attempts.length - 1].job;
  const clashes = new Map(
    attempts.toReversed().flatMap(({ job, errors }) => [...mendErrors(job.source, errors).clashes]),
  );
  return [...clashes]
    .filter(([name]) => isInJudgesHeaders(name, program, language))
    .map(([name, line]) => ({ code: "nameClash", line, detail: name }));
}

/**
 * The warnings that are errors in g++: a `return` that does not fit its function, and a narrowed constant.
 * @param {Diagnostic[]} warnings
 * @param {Syntax} compiled
 */
function refusedWarnings(warnings, compiled) {
  const refused = warnings.filter(({ message, place }) => {
    if (message.endsWith("[-Wreturn-mismatch]")) return true;
    const value = place && compiled.root.resolveInner(compiled.offsetOf(place), 1);
    const isLiteral = value?.name === "Number" && value.parent?.name === "InitializerList";
    return message.includes("cannot be narrowed") && (message.startsWith("constant expression") || isLiteral);
  });
  return refused.flatMap(compilerError);
}

/** @type {(diagnostic: Diagnostic) => Edit[]} */
const compilerError = ({ message, place }) =>
  place ? [{ code: "compilerError", line: place.line, detail: message.replace(/ \[-W.*\]$/, "") }] : [];

/**
 * A program that got a newer standard than its judge has may have needed only the headers that came with it.
 * @param {Job} job
 * @param {number | null} cppStandard
 * @param {Clang} clang
 * @returns {Promise<Edit[]>}
 */
async function newerStandard(job, cppStandard, clang) {
  if (cppStandard === null || job.standard <= cppStandard) return [];
  const { errors } = await attempt({ ...job, standard: cppStandard }, clang);
  const line = errors.find(({ place }) => place)?.place?.line;
  return line ? [{ code: "newerStandard", line, detail: `C++${cppStandard + YEARS_BETWEEN_STANDARDS}+` }] : [];
}

/**
 * Widening makes `long` and `long long` one type, which hides that `max` refuses one of each.
 * @param {Syntax} program
 */
const mayMixLongTypes = (program) =>
  hasLong(program) && program.mentions("min", "max") && !program.mentions("int64_t", "uint64_t");

/** @param {Attempt[]} unwidened */
function typeMismatches(unwidened) {
  if (unwidened.some(({ wasm }) => wasm)) return [];
  const { errors } = unwidened[unwidened.length - 1];
  return errors.filter(({ text }) => text.includes("deduced conflicting types")).flatMap(compilerError);
}

/** @param {Syntax} syntax */
const looksLikeCpp = ({ includes, nodes }) =>
  includes.some((header) => !/^(?!bits\/).*\.h$/.test(header)) ||
  nodes.some(({ name }) => name === "UsingDeclaration" || name === "::");

/** @param {Syntax} syntax */
const usesThreads = (syntax) =>
  syntax.includes.some((header) => ["thread", "pthread.h", "future"].includes(header)) &&
  syntax.mentions("thread", "pthread_create", "async");

/** @param {Syntax} syntax */
function functionsByLine(syntax) {
  const names = syntax.named("FunctionDefinition").flatMap((definition) => functionName(definition) ?? []);
  return new Map(names.map((name) => [syntax.lineOf(name), syntax.text(name)]));
}
