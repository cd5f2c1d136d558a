// The limits of a run, and the rules for reporting it that hold in every language.

/** @import { Report } from "../running.js" */

export const MOST_OUTPUT_BYTES = 4 << 20;
export const MOST_MEMORY_BYTES = 512 << 20;

/** The name under which standard output is listed among the written files. */
export const STDOUT = "/dev/stdout";
/** Where the value of a `solution` function goes, so that it wins over whatever the program prints. */
export const SOLUTION_FILE = "solution.out";

/** A browser's stack holds more calls than this, and a search of a board needs at most one for each cell. */
const SURE_DEPTH = 2500;

/**
 * @param {Partial<Report> & Pick<Report, "ending">} facts
 * @returns {Report}
 */
export const report = (facts) => ({ output: "", errors: "", ms: 0, line: null, note: null, ...facts });

/**
 * What a judge would mark. One that names a `.out` file reads only that, and any other file is a habit from home.
 * @param {[name: string, text: string][]} written
 */
export function chooseAnswer(written) {
  const filled = written.filter(([, text]) => text.trim() !== "");
  const chosen = filled.findLast(([name]) => name.endsWith(".out")) ?? filled.find(([name]) => name === STDOUT);
  return (chosen ?? filled.find(([name]) => /out|ans|result/i.test(name)))?.[1] ?? "";
}

/**
 * Whether the browser's own stack ran out. Firefox has an error of its own for that.
 * @param {unknown} error
 */
export const isStackOverflow = (error) => error instanceof Error && /call stack|much recursion/i.test(error.message);

/**
 * The browser's stack is smaller than a judge's, so filling it is a crash only if the input is too small to explain it.
 * @param {string} input
 * @returns {Pick<Report, "ending" | "errors">}
 */
export const blameStack = (input) =>
  input.replace(/\s/g, "").length < SURE_DEPTH
    ? { ending: "crashed", errors: "stack overflow" }
    : { ending: "unsupported", errors: "deep recursion" };
