// What passes between the page and a sandbox.

/** @typedef {"python" | "c" | "cpp" | "java" | "javascript"} Language */

/**
 * @typedef {object} Program
 * @property {Language} language
 * @property {string} source
 * @property {Io} io
 * @property {Recorder} [recorder] Has each run recorded.
 * @property {boolean} [hasVariants] Whether it holds many edits behind a switch, as in variants.js.
 */

/** @typedef {Omit<import("../../../../pkg/engine.js").ProgramIo, "inputFiles">} Io From the engine's `programIo`. */
/** @typedef {{ size: [rows: number, columns: number], mostLines: number }} Recorder `size` is of the largest board. */

/**
 * Something that we forgave and the judge would not. ../README.md lists the codes, with each one's `detail`.
 * @typedef {object} Edit
 * @property {"missingReturn" | "missingHeader" | "nameClash" | "notInGcc" | "compilerError" | "newerStandard"
 *   | "moduleSyntax" | "ownCall"} code
 * @property {number} line
 * @property {string} detail
 */

/** @typedef {{ kind: "compileError", message: string, line: number | null } | { kind: "unsupported", what: string }} Rejected */

/**
 * How one run went.
 * @typedef {object} Ran
 * @property {"done" | "crashed" | "timedOut" | "flooded" | "unsupported"} ending Running out of memory or stack is a
 *   crash.
 * @property {string} output What it printed, the answer file that it wrote, or the value of its `solution`.
 * @property {string} stdout
 * @property {string} stderr Only its end, if it is long.
 * @property {string} errors The cause of a crash, with the student's frames only, or the name of what is unsupported.
 * @property {number} ms Without starting up and compiling.
 * @property {number | null} line Of the crash, from 1, if that is certain.
 * @property {{ kind: "readOutside", line: number, index: number } | null} note The first read outside a C array, which
 *   the judge often lets pass.
 * @property {string} [recording] If it ends with the line `T`, it was cut there, and so was the run.
 */

/**
 * What a sandbox adds to a run, for running.js to act on.
 * @typedef {object} FollowUp
 * @property {boolean} [needsRestart] The runtime is in no state to run again.
 * @property {number[]} [places] Of a crash's frames, in a wasm file.
 * @property {Edit} [edit]
 * @property {number | null} [ownCallLine] Where the program's own call of `solution` was left out.
 */
/** @typedef {Ran & FollowUp} Report */
/** @typedef {Partial<Report> & Pick<Report, "ending">} Facts */

/**
 * What the entry module of a language exports. `load` gives the edits that it can see without running.
 * @template Code
 * @typedef {{
 *   start(): unknown,
 *   load(code: Code): Promise<Rejected | Edit[]> | Rejected | Edit[],
 *   run(input: string, limitMs: number, keepsOwnCalls: boolean, variant?: number, args?: string[]): Promise<Report> | Report,
 * }} Runtime
 */

export {};
