// The files of one run, in every language. Any name can be read, and gives the input. What is written stays in memory.

import { MOST_OUTPUT_BYTES } from "./limits.js";

/** @import { Io } from "./types.js" */

export const STDOUT = "/dev/stdout";
export const STDERR = "/dev/stderr";
/** The value that `solution` returns is written here. */
export const SOLUTION_FILE = "/dev/solution";

const STDERR_KEPT = 64 << 10;

/** @param {string} path */
const baseName = (path) => path.split(/[/\\]/).pop();

/** The arguments of `solution(m, n, board)`. @param {string} input */
export function solutionArguments(input) {
  const [rows, columns, ...board] = input.trim().split(/\s+/);
  return [Number(rows), Number(columns), board];
}

export class Files {
  /** @type {Map<string, string>} */
  #written = new Map();
  #room = MOST_OUTPUT_BYTES;
  #answerFiles;
  /** A judge ignores standard error, so it has no limit, and only its end is kept. */
  #stderr = "";

  /**
   * @param {string} input
   * @param {Io} io
   */
  constructor(input, { callsSolution, answerFiles }) {
    this.input = input;
    this.#answerFiles = callsSolution ? [SOLUTION_FILE] : answerFiles;
  }

  get isFlooded() {
    return this.#room < 0;
  }

  /** What the program has written, for its report. */
  get texts() {
    return { output: this.#answer, stdout: this.#written.get(STDOUT) ?? "", stderr: this.#stderr.slice(-STDERR_KEPT) };
  }

  /** The text that a judge would mark: that of the first answer file which has any. */
  get #answer() {
    for (const wanted of this.#answerFiles) {
      for (const [name, text] of this.#written) {
        if (baseName(name) === baseName(wanted) && text.trim() !== "") return text;
      }
    }
    return "";
  }

  /** @param {string} name */
  read(name) {
    return this.#written.get(name) ?? this.input;
  }

  /** @param {string} name */
  truncate(name) {
    if (!name.startsWith("/dev/")) this.#written.set(name, "");
  }

  /**
   * Throws if the program has written too much, to end it.
   * @param {string} name
   * @param {string} text
   */
  append(name, text) {
    if (name === STDERR) {
      this.#stderr += text;
      // Cutting copies the text, so it is not done for every write.
      if (this.#stderr.length > 2 * STDERR_KEPT) this.#stderr = this.#stderr.slice(-STDERR_KEPT);
      return;
    }
    this.#written.set(name, (this.#written.get(name) ?? "") + text.slice(0, Math.max(0, this.#room)));
    this.#room -= text.length;
    if (this.isFlooded) throw new Error("too much output");
  }
}
