// Looks for small edits that make a failing program pass.
//
// An edit meets three tests, each dearer than the last: the known counterexamples, a short stress test, and the whole
// judge. An input that fails an edit in the last two joins the counterexamples, where it soon rules out others.

import { firstDifference } from "../cases/difference.js";
import { fixOf, withFix } from "./change.js";
import { listEdits } from "./edits.js";
import { Sites } from "./sites.js";
import { withSwitch } from "./switch.js";
import { Syntax } from "./syntax.js";

/** @import { Language, Ran } from "../runners/runner.js" */
/** @import { Fix } from "./change.js" */
/** @import { Clues, Edit } from "./edits.js" */
/**
 * `ms` is about what a right run takes.
 * @typedef {{ input: string, expected: string, ms: number, fault?: string }} Counterexample
 */
/** @typedef {(input: string, limitMs: number) => Promise<Pick<Ran, "ending" | "output" | "ms">>} Run */
/** @typedef {{ run: (...args: [...Parameters<Run>, variant: number]) => ReturnType<Run>, close: () => void }} Built */
/** @typedef {{ edit: Edit, way: "switched" | "alone" | "again", rank: number }} Attempt A late edit is tried again. */
/** @typedef {"passed" | "failed" | "late" | Counterexample} Result */
/**
 * @typedef {object} Judge What the search needs of the runtimes and the engine.
 * @property {(source: string) => Promise<Built | null>} build Null if it does not compile.
 * @property {(run: Run) => Promise<Result>} testBriefly
 * @property {(source: string, editedLine: number) => Promise<Result>} testWholly
 * @property {() => boolean} isStopped
 */

/** More edits make each run slower, and could pass Java's limit on the size of a method. Clang is slow for any number. */
const EDITS_PER_BUILD = { usual: 300, clang: 700 };
/** Clang's time grows far faster than the size of a function. */
const MOST_EDITS_IN_C_FUNCTION = 350;
/** A build that fails is halved, to get around the edit that breaks it, until it is this small. */
const FEWEST_EDITS_PER_BUILD = 40;
const MOST_FIXES = 3;
/** Many edits make a loop endless, so a run gets little time: this much, and so many times what a right one takes. */
const LIMIT = { ms: 15, factor: 3 };
/** The first run of a build, and the second try of an edit that was late, get this many times as long. */
const PATIENCE = 8;
/** A switched build of C is not optimised, and can be a hundred times slower than the one that was judged. */
const CALIBRATION_MS = 1500;
/** What is added to the rank of an edit that is slow to try. A build of its own costs far more in a compiled language. */
const DELAYS = { late: 6.5, alone: { python: 1, javascript: 3, java: 6, c: 6, cpp: 6 } };
/** Once there is a fix, edits that are far less likely are not tried. They would only make up for its slip. */
const RANKS_AFTER_FIX = 3;

/**
 * Yields each fix as it passes the whole judge, and one at most for a line.
 * @param {{ language: Language, source: string }} program
 * @param {Counterexample} counterexample
 * @param {Clues} clues
 * @param {Judge} judge
 * @returns {AsyncGenerator<Fix>}
 */
export async function* findFixes({ language, source }, counterexample, clues, judge) {
  const syntax = new Syntax(language, source);
  const sites = new Sites(syntax);
  const editsPerBuild = syntax.isC ? EDITS_PER_BUILD.clang : EDITS_PER_BUILD.usual;
  const counterexamples = [counterexample];
  /** @type {Set<number>} */
  const fixedLines = new Set();
  /** The likeliest first. @type {Attempt[]} */
  let queue = listEdits(syntax, clues).map((edit) => {
    const way = sites.of(edit) ? "switched" : "alone";
    return { edit, way, rank: edit.rank + (way === "alone" ? DELAYS.alone[language] : 0) };
  });
  /** What a fix has added or moved. It often passes a few lines away too, which is no other fix. @type {Set<string>} */
  const placed = new Set();
  let lastRank = Infinity;
  const statementOf = (/** @type {Edit} */ { patches }) => patches.find(({ gap }) => gap)?.text.trim() ?? "";
  /** @param {Edit} edit */
  const isWanted = (edit) => edit.rank <= lastRank && !fixedLines.has(edit.line) && !placed.has(statementOf(edit));
  const isOver = () => judge.isStopped() || fixedLines.size >= MOST_FIXES;

  /** @type {(run: Run, patience: number) => Promise<Result>} */
  async function testOnCounterexamples(run, patience) {
    for (const known of counterexamples) {
      const limitMs = patience * limitOf(known);
      const ran = await run(known.input, limitMs);
      if (ran.ending !== "done") return ran.ending === "timedOut" || ran.ms >= limitMs ? "late" : "failed";
      if (firstDifference(ran.output, known.expected)) return "failed";
    }
    return "passed";
  }

  /** The switch slows a program down, and a runtime is slower still on its first run. @param {Built} built */
  async function calibrate(built) {
    const limitMs = PATIENCE * limitOf(counterexample) + (counterexample.fault === "timeout" ? 0 : CALIBRATION_MS);
    const runAsWritten = () => built.run(counterexample.input, limitMs, 0);
    if ((await runAsWritten()).ending !== "done") return;
    counterexamples[0] = { ...counterexample, ms: Math.max(counterexample.ms, (await runAsWritten()).ms) };
  }

  /** @type {(edit: Edit, run: Run, patience: number) => AsyncGenerator<Fix>} */
  async function* tryEdit(edit, run, patience) {
    const fix = fixOf(source, edit);
    let result = await testOnCounterexamples(run, patience);
    if (result === "passed") result = await judge.testBriefly(run);
    // On a second try, only the whole judge can tell a slow program from one that hangs.
    else if (result === "late" && patience > 1) return;
    if (result === "passed" || (result === "late" && patience > 1))
      result = await judge.testWholly(withFix(source, fix), fix.line);

    if (typeof result === "object") counterexamples.push(result);
    if (result === "late") queue.push({ edit, way: "again", rank: Math.max(edit.rank, 0) * 2 + DELAYS.late });
    if (result !== "passed") return;
    fixedLines.add(edit.line);
    if (statementOf(edit)) placed.add(statementOf(edit));
    lastRank = Math.min(lastRank, Math.max(edit.rank, 0) + RANKS_AFTER_FIX);
    yield fix;
  }

  /** @type {(edits: Edit[], way: Attempt["way"]) => AsyncGenerator<Fix>} */
  async function* tryInOneBuild(edits, way) {
    if (isOver()) return;
    const isAlone = way === "alone";
    const checksIndices = counterexample.fault === "crash";
    const code = isAlone ? withFix(source, fixOf(source, edits[0])) : withSwitch(syntax, sites, edits, checksIndices);
    const built = await judge.build(code);
    if (!built) {
      if (edits.length < 2 * FEWEST_EDITS_PER_BUILD) return;
      const half = Math.ceil(edits.length / 2);
      for (const part of [edits.slice(0, half), edits.slice(half)]) yield* tryInOneBuild(part, way);
      return;
    }
    try {
      if (!isAlone && !isOver()) await calibrate(built);
      for (const [index, edit] of edits.entries()) {
        if (isOver() || !isWanted(edit)) continue;
        /** @type {Run} */
        const run = (input, limitMs) => built.run(input, limitMs, isAlone ? 0 : index + 1);
        yield* tryEdit(edit, run, way === "switched" ? 1 : PATIENCE);
      }
    } finally {
      built.close();
    }
  }

  while (!isOver()) {
    // What is slow to try is worth it only while there is nothing to show.
    queue = queue.filter(({ edit, way }) => isWanted(edit) && (way === "switched" || fixedLines.size === 0));
    queue.sort((one, other) => one.rank - other.rank);
    if (queue.length === 0) return;
    const { way, rank } = queue[0];
    const most = way === "alone" ? 1 : editsPerBuild;
    const alike = queue.filter((other) => other.way === way && (way !== "again" || other.rank <= rank + 2));
    const first = alike.slice(0, most);
    const taken = new Set(syntax.isC ? untilFunctionIsFull(first, syntax) : first);
    queue = queue.filter((attempt) => !taken.has(attempt));
    const edits = [...taken].map(({ edit }) => edit);
    yield* tryInOneBuild(edits, way);
  }
}

/** @type {(attempts: Attempt[], syntax: Syntax) => Attempt[]} */
function untilFunctionIsFull(attempts, syntax) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  const end = attempts.findIndex(({ edit }) => {
    const { from } = syntax.functionAt(edit.line);
    const count = (counts.get(from) ?? 0) + 1;
    counts.set(from, count);
    return count > MOST_EDITS_IN_C_FUNCTION;
  });
  return end < 0 ? attempts : attempts.slice(0, end);
}

/** @param {Counterexample} counterexample */
const limitOf = ({ ms }) => LIMIT.ms + LIMIT.factor * ms;
