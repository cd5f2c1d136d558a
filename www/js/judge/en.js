// The words of judging and of the verdict, in English.

import { counted, megabytes, seconds } from "../locales/helpers/format.js";
import { en as cases } from "./cases/en.js";

/** @import { OfNumber, OfNumbers, OfText } from "../locales/helpers/format.js" */

export const en = {
  ...cases,
  panesLabel: "Parts of the screen",
  panes: { problem: "Problem", board: "Board", editor: "Editor", verdict: "Verdict", submissions: "Submissions" },
  editorWidth: "Width of the left side",
  consoleHeight: "Height of the editor",
  writeHere: "Write your solution here.",
  language: "Language",
  judge: "Judge my code",
  stop: "Stop",
  run: "Run",
  progress: "Progress",
  staysHere: "Press Run to see your output here. Your code runs in your browser, and is not uploaded.",
  /** @type {(language: string, bytes: number) => string} */
  willDownload: (language, bytes) => `The first run downloads ${language}: ${megabytes(bytes)}.`,
  downloading: /** @type {OfNumbers} */ ((loaded, total) => `Downloading: ${megabytes(loaded)} of ${megabytes(total)}`),
  starting: "Starting…",
  compiling: "Compiling…",
  testing: /** @type {OfNumber} */ ((passed) => `Testing: ${counted(passed, "input")} passed`),
  shrinking: /** @type {OfNumber} */ (
    (filled) => `Found a failing input. Making it smaller: ${counted(filled, "cell")}`
  ),
  explaining: "Trying more inputs, to find the cause…",
  timing: "Testing at full size…",

  running: "Running…",
  output: "Output",
  rightOutput: "Expected output",
  alsoPrinted: "Printed, and not judged",
  standardError: "Standard error",
  took: /** @type {OfNumber} */ ((ms) => `${Math.max(1, Math.round(ms)).toLocaleString("en")} ms`),
  sameOutput: "Same as the expected output",
  differsAt: /** @type {OfNumber} */ ((line) => `Output differs at line ${line}`),
  ended: "Finished",
  crashed: (/** @type {number | null} */ line) => (line ? `Crashed at line ${line}` : "Crashed"),
  stoppedAfter: /** @type {OfNumber} */ ((ms) => `Stopped after ${seconds(ms)} s`),
  stoppedFlood: "Stopped for printing too much",
  earlierRun: /** @type {OfText} */ ((sentence) => `Before your edit: ${sentence}`),
  noRightOutput: "We cannot read this input, so there is no expected output.",
  tooHard: "We could not work out the expected output of this input in time.",
  notInJudgeForm: "This input is not in the judge's format, so even a correct program may misread it.",
  watch: "Watch my program",
  recording: "Recording…",

  headings: {
    passed: "Passed our tests",
    "needs-edit": "Needs an edit",
    untested: "Not fully tested",
    WA: "Wrong answer",
    RE: "Runtime error",
    TLE: "Time limit exceeded",
    CE: "Compile error",
    unsupported: "Cannot be run here",
  },
  stopped: "Stopped",
  outdated: "The code has changed since this verdict. Judge it again.",
  outdatedOrRevised: "The code or the problem has changed since this verdict. Judge it again.",

  passed: /** @type {OfNumber} */ ((inputs) => `Your output was correct on ${counted(inputs, "test input")}.`),
  notTheJudge: "The online judge has other tests and another machine, so its verdict may differ.",
  slow: /** @type {OfNumber} */ (
    (times) => `It is about ${times} times slower than the usual solution, and may exceed the judge's time limit.`
  ),
  /** @type {(inputs: number, ms: number, usualMs: number) => string} */
  timed: (inputs, ms, usualMs) =>
    `On ${counted(inputs, "full-size input")} it took ${seconds(ms)} s here. The usual solution took ${seconds(usualMs)} s.`,
  notTimed: "Its speed was checked only roughly, since it was not timed against a usual solution.",

  noFailureIn: /** @type {OfNumber} */ ((inputs) => `No failure in the first ${counted(inputs, "input")}.`),
  untested: {
    stopped: "Testing was stopped early, so this does not count as a pass.",
    fewInputs: "It runs so slowly that too few inputs were tried for a pass.",
    notFullSize: "It could not be tested at full size: the time ran out before the largest inputs.",
    broken: "The problem's generator or right program failed. Your code is not the cause.",
  },
  skipped: /** @type {OfNumber} */ (
    (ms) =>
      `It could not be tested at full size: a large input got no answer in ${seconds(ms)} s. Even a correct program can be that slow in a browser, so we cannot tell.`
  ),
  overLimit: /** @type {OfNumbers} */ (
    (ms, limitMs) =>
      `One input took ${seconds(ms)} s here, where the limit is ${seconds(limitMs)} s. We cannot tell whether the judge will find it fast enough.`
  ),

  /** @type {(lines: number[]) => string} */
  needsEdit: (lines) =>
    `Your answers are right. The judge will fail it until you change line${lines.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(lines.map(String))}.`,
  editsTitle: "To change before you submit",
  /** By code. Each takes the edit's `detail`. */
  edits: /** @satisfies {Record<string, OfText>} */ ({
    inputFile: (name) => `It reads ${name || "a file"}, which the judge does not have. Read standard input.`,
    outputFile: (name) => `It writes to ${name || "a file"}, which the judge does not read. Print to standard output.`,
    voidMain: () => "main must return int, not void.",
    visualStudioOnly: (name) => `Only Visual Studio has ${name}. The judge's compiler refuses it.`,
    mixedStdio: (name) => `After sync_with_stdio(false), ${name} cannot be mixed with cin or cout.`,
    noBreakSpace: () => "The code has no-break spaces, as if copied from a web page. Replace all with plain spaces.",
    forbidden: (what) => `This judge does not allow “${what}”.`,
    className: (name) => `The class must be named ${name}, and no other may be public.`,
    packageLine: () => "Remove the package line.",
    noSolution: () => "The judge calls a function named solution, and there is none.",
    missingReturn: (name) => `${name || "This function"} can end without a return, which crashes optimised code.`,
    missingHeader: (nameAndHeader) => `Its header is not included: ${nameAndHeader}`,
    nameClash: (name) => `The judge's headers declare ${name} too. Give yours another name.`,
    notInGcc: (name) => `The judge's compiler does not have ${name}.`,
    compilerError: (message) => `The judge's compiler refuses this: ${message}`,
    newerStandard: (standard) => `This needs ${standard}, which the judge does not have.`,
    moduleSyntax: (keyword) => `The judge's Node does not accept “${keyword}”. Use require.`,
    ownCall: (name) => `Remove your own call of ${name}: what it leaves behind changes the answer.`,
  }),

  lacks: /** @type {OfText} */ (
    (what) =>
      `This page cannot run the program as a judge would: ${what}. Use “I'll run it myself”, or the command chainfall stress.`
  ),
  error: "Error",
  readOutside: /** @type {OfNumbers} */ (
    (line, index) =>
      `Line ${line} reads index ${index}, which is outside its array. On the judge that can give any value, or a crash.`
  ),
  flooded: "It printed too much, and was stopped.",
  stillRunning: /** @type {OfNumber} */ ((ms) => `It was still running after ${seconds(ms)} s.`),
  usualTakes: /** @type {OfNumber} */ ((ms) => `The usual solution takes ${seconds(ms)} s here.`),
  outsideLimits: "This input is outside the problem's limits, so even a correct solution may fail on it.",
  /** @type {(number: number, cases: number, mayBeLater: boolean) => string} */
  inCase: (number, cases, mayBeLater) =>
    `It goes wrong in case ${number}${mayBeLater ? " or later," : ""} of ${cases}. If that case passes by itself, look for something that is not reset between cases.`,
  always: {
    crashes: "It crashed on every input that was tried.",
    hangs: "It ran out of time on every input that was tried.",
    printsNothing: "It printed nothing on any input. Is the answer printed, and flushed?",
    printsTheSame: "It printed the same for every input. Does it read the input?",
  },
  undecided: "These runs are not enough to tell what the mistake is.",
  reopen: "Show it on the board",
  useAsInput: "Put in the input box",
  showHints: "Show the line and the mistake",
};
