// Runs the search for a fix of fix/search.js on the real runtimes and the engine's judge, in the background.

import { update } from "../app/state.js";
import { loadPart } from "../engine/failures.js";
import { fixSearch, found, setFound, stopFixSearch } from "./fix/state.js";
import { currentProgram } from "./programs/current.js";
import { ofVerdict } from "./recording/state.js";
import { withIo } from "./run.js";
import { RunAhead } from "./run-ahead.js";
import { report } from "./runners/inside/reports.js";
import { prepare } from "./runners/runner.js";
import { ProblemPrograms, drive, findingOf, stressTest } from "./stress-test.js";

/** @import { Request } from "../../pkg/engine.js" */
/** @import { Fix } from "./fix/change.js" */
/** @import { Clues } from "./fix/edits.js" */
/** @import { Counterexample, Judge } from "./fix/search.js" */
/** @import { Failure, Problem } from "./problem.js" */
/** @import { Program } from "./runners/runner.js" */
/** @import { Tested } from "./stress-test.js" */

const SEARCH_MS = 20_000;
/** The judging of a fix that passes is not taken from that time, up to this much of it. */
const MOST_MS_GIVEN_BACK = 8000;
/** An edit that has reached the whole judge gets its verdict, if that comes within this time of the search's start. */
const LONGEST_MS = 60_000;
/** The short stress test, and each of its runs. */
const BRIEF_TEST_MS = 400;
/** Small inputs come first. An edit that is late after so many has more likely met a large one than a hang. */
const PASSES_BEFORE_LARGE_INPUTS = 5;
/** A changed bound or index reaches about this far down. */
const LINES_UNDER_AN_EDIT = 3;
/** Cutting a build or a run off costs its runtime a restart, which is slower than waiting this long for its end. */
const WIND_DOWN_MS = 3000;

/**
 * Looks for fixes of the program in the editor, until that is edited.
 * @param {Problem} problem
 * @param {Failure} finding
 * @param {number[]} suspectLines
 */
export async function searchForFixes(problem, finding, suspectLines) {
  stopFixSearch();
  const { language, source } = currentProgram(problem.id);
  const stopper = (fixSearch.stopper = new AbortController());
  const isCurrent = () => fixSearch.stopper === stopper;
  /** Those of a search that was stopped are kept. @type {Fix[]} */
  const fixes = found.value?.source === source ? [...found.value.fixes] : [];
  /** @param {boolean} isFinished */
  const publish = (isFinished) => setFound({ source, fixes: [...fixes], isFinished });
  publish(false);

  const cutOff = new AbortController();
  stopper.signal.addEventListener("abort", () => setTimeout(() => cutOff.abort(), WIND_DOWN_MS));
  function finish() {
    if (!isCurrent()) return;
    stopFixSearch();
    publish(true);
  }
  function isStopped() {
    const now = currentProgram(problem.id);
    if (isCurrent() && (now.source !== source || now.language !== language)) stopFixSearch();
    return !isCurrent();
  }
  const started = performance.now();
  let allowedMs = SEARCH_MS;
  let timer = setTimeout(finish, allowedMs);
  /** @param {number} ms From the start. */
  function finishAt(ms) {
    clearTimeout(timer);
    timer = setTimeout(finish, started + ms - performance.now());
  }
  /** @type {(judge: Judge) => Judge} */
  const inTime = (judge) => ({
    ...judge,
    async testWholly(edited, line) {
      const began = performance.now();
      finishAt(LONGEST_MS);
      const result = await judge.testWholly(edited, line);
      if (result === "passed") allowedMs += Math.min(performance.now() - began, MOST_MS_GIVEN_BACK);
      finishAt(allowedMs);
      return result;
    },
  });
  /** @param {Fix} fix */
  const isSuspect = ({ line }) => Number(suspectLines.includes(line));
  try {
    const { findFixes } = await loadPart(import("./fix/search.js"));
    const program = await withIo({ language, source }, problem.judge);
    const judge = inTime(judgeOf(program, problem, finding, { isStopped, signal: cutOff.signal }));
    const clues = { suspectLines, ...recordedLines(source) };
    for await (const fix of findFixes(program, counterexampleOf(finding), clues, judge)) {
      if (isStopped() || fixes.some(({ line }) => line === fix.line)) continue;
      fixes.push(fix);
      fixes.sort((one, other) => isSuspect(other) - isSuspect(one));
      publish(false);
    }
    finish();
  } catch {
    // The verdict stands without a fix, and the button offers another try.
    if (isCurrent()) stopFixSearch();
  } finally {
    clearTimeout(timer);
    update();
  }
}

/** What the recording of the counterexample says of the lines that ran. @type {(source: string) => Partial<Clues>} */
function recordedLines(source) {
  const { recorded, analysis } = ofVerdict;
  if (recorded?.source !== source || !recorded.recording || recorded.isChanged) return {};
  const lines = Array.from(recorded.recording.matchAll(/^L (\d+)/gm), ([, line]) => Number(line));
  const isCut = recorded.recording.endsWith("\nT");
  return { linesBetween: analysis?.finding?.linesRun, linesRun: isCut ? undefined : new Set(lines) };
}

/** @type {(finding: Failure) => Counterexample} */
const counterexampleOf = ({ input, expected, fault, ran, usualMs }) => ({
  input,
  expected,
  ms: fault === "timeout" ? (usualMs ?? 0) : ran.ms,
  fault,
});

/** @type {(tested: Pick<Tested, "outcome"> | null) => Counterexample | null} */
function newCounterexample(tested) {
  const finding = findingOf(tested);
  return finding && finding.fault !== "timeout" ? counterexampleOf(finding) : null;
}

/**
 * @param {Program} program
 * @param {Problem} problem
 * @param {Failure} finding
 * @param {{ isStopped: () => boolean, signal: AbortSignal }} ending `signal` cuts off what is still under way.
 * @returns {Judge}
 */
function judgeOf(program, problem, finding, { isStopped, signal }) {
  const { language } = program;
  const watch = { signal, onProgress() {} };
  // They are closed by the signal.
  const others = new ProblemPrograms(problem, language, watch);
  /** An edit that has failed is not worth shrinking or explaining. @param {Request} request */
  const hasFailed = ({ stage }) => stage.kind === "shrinking" || stage.kind === "explaining";

  /** @type {Judge["build"]} */
  async function build(source) {
    const prepared = await prepare({ ...program, source, hasVariants: true }, watch);
    return prepared.kind === "ready" ? prepared : null;
  }

  /** @type {Judge["testBriefly"]} */
  async function testBriefly(run) {
    const deadline = performance.now() + BRIEF_TEST_MS;
    let isLate = false;
    const runs = new RunAhead(async (job) => {
      if (job.program.kind !== "student") return others.run(job);
      const { ending, output, ms } = await run(job.input, BRIEF_TEST_MS);
      isLate ||= ending === "timedOut" || ms >= BRIEF_TEST_MS;
      return report({ ending, output, ms });
    });
    /** @param {Request} request */
    const hasSeenEnough = (request) =>
      isStopped() || isLate || request.stage.kind !== "testing" || performance.now() > deadline;
    const tested = await drive(problem.startTest(language, null), runs, { ...watch, hasSeenEnough });
    await runs.finish();
    if (isStopped() || tested.outcome.kind !== "concluded") return "failed";
    if (!isLate) return newCounterexample(tested) ?? "passed";
    return tested.outcome.conclusion.score.passed >= PASSES_BEFORE_LARGE_INPUTS ? "passed" : "late";
  }

  /** @type {Judge["testWholly"]} */
  async function testWholly(source, editedLine) {
    if (isStopped()) return "failed";
    const hasSeenEnough = (/** @type {Request} */ request) => isStopped() || hasFailed(request);
    const tested = await stressTest({ language, source }, problem, finding.input, { ...watch, hasSeenEnough });
    if (tested?.outcome.kind !== "concluded") return "failed";
    const { conclusion } = tested.outcome;
    if (conclusion.finding || conclusion.untested) return newCounterexample(tested) ?? "failed";
    // An edit that makes the program read outside an array passes only by luck. Many a program does so of itself.
    const linesBelow = (tested.readOutside?.line ?? Infinity) - editedLine;
    return linesBelow >= 0 && linesBelow <= LINES_UNDER_AN_EDIT ? "failed" : "passed";
  }

  return { build, testBriefly, testWholly, isStopped };
}
