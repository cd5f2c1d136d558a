// All that the Code screen knows of a problem. problems.js supplies ours, and any feature may supply more.

/** @import { Conclusion, Finding, Game, Problem as InputError, Puzzle } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { InputSource } from "./cases/input-box.js" */
/** @import { RightOutput } from "./cases/jobs.js" */
/** @import { Language } from "./programs/languages.js" */
/** @import { Verdict as Mark } from "./programs/submissions.js" */
/** @import { Prepared, Program, Watch } from "./runners/runner.js" */

/** @typedef {Pick<Finding, "fault" | "input" | "expected" | "ran" | "limitMs" | "usualMs">} Failure What every finding has. */
/** @typedef {Partial<RightOutput> & { output: string | null, error?: InputError | string }} Answer `error` says why there is none. */
/**
 * @template {Failure} [F=any] The finding of its stress test.
 * @typedef {object} Problem
 * @property {string} id Its code and verdicts are kept under this.
 * @property {() => string} title
 * @property {() => string} [revision] Changes when the problem does, which outdates its verdict and its last run.
 * @property {boolean} isTrusted Whether its programs may be loaded before the user has pressed anything.
 * @property {Game | null} judge The built-in problem whose online judge it is set on, if that is known.
 * @property {(language: Language) => string} starter What an empty editor shows.
 * @property {InputSource} input What the input box holds until the user types in it.
 * @property {(input: string, watch: Watch) => Promise<Answer>} rightOutput
 * @property {(input: string, outputLine: number) => Promise<Puzzle>} [puzzleOf] The case that gives a line of the
 *   output. A problem that has this has a board to show.
 * @property {(language: Language, firstInput: string | null) => Promise<number>} startTest Gives its id in the worker.
 * @property {(kind: "reference" | "generator", language: Language, watch: Watch) => Promise<Prepared | null>} prepare
 *   One of the problem's own programs, to go with a student's in `language`. Null if it has none.
 * @property {(finding: F) => boolean} isWorthKeeping Whether the counterexample should run first the next time.
 * @property {(finding: F) => boolean} canTestFixes
 * @property {(program: Program, finding: F) => Promise<void>} locate Records the program, to find the faulty line.
 * @property {Views<F>} views
 */
/**
 * @template F
 * @typedef {object} Views The parts of the screen that differ by problem.
 * @property {(runSample: (input: string) => void) => Child} statement
 * @property {(conclusion: Conclusion<F>, context: VerdictContext) => Child} conclusion The body of a verdict.
 * @property {(conclusion: Conclusion<F>) => string | null} [heading] In place of the verdict's usual name.
 * @property {() => Partial<Record<Mark, string>>} [marks] The same in lists of verdicts.
 * @property {(run: { input: string, right: Answer, differs: boolean }) => Child} runNote Above the outputs of a Run.
 * @property {() => Child} [aboveEditor]
 * @property {() => Child} [belowConsole]
 */
/**
 * @typedef {object} VerdictContext
 * @property {() => boolean} isOutdated
 * @property {Child} hint It is held back like the faulty line.
 * @property {number[]} editLines Those that the real judge would fail.
 */

export {};
