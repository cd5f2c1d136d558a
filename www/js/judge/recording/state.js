// A recording of the user's program, and what the engine makes of it. The verdict has one, and so has the last Run.

import { complain } from "../../app/notices.js";
import { update } from "../../app/state.js";
import { tabStorage } from "../../app/storage.js";
import { Refusal } from "../../engine/engine.js";
import { analyse, record } from "./record.js";

/** @import { Analysis, FaultLocation, Puzzle } from "../../../pkg/engine.js" */
/** @import { Program } from "../runners/runner.js" */
/** @import { Failure, RecordedRun } from "./record.js" */
/** @typedef {(recorded: RecordedRun, signal: AbortSignal) => Promise<RecordedRun["comparison"]>} Compare */

/** A program that depends on what lies outside its arrays may pass while it is recorded. @type {FaultLocation} */
const UNCLEAR = {
  part: "unknown",
  stage: "",
  seen: "unclear",
  lines: [],
  function: "",
  passedBy: null,
  linesRun: [],
  at: 0,
  before: null,
  theirs: null,
  right: null,
  cells: [],
  unchanged: [],
  moves: [],
  steps: [],
};

export class Recording {
  /** Whether it is being made or analysed. */
  isBusy = false;
  /** @type {RecordedRun | null} */
  recorded = null;
  /** @type {Analysis | null} */
  analysis = null;
  #making = new AbortController();
  #key;

  /**
   * After a reload it comes back, or is made again if it was under way or too large to store.
   * @param {string} key In the tab's storage.
   * @param {string} letter Of its view in the address.
   */
  constructor(key, letter) {
    this.#key = key;
    this.letter = letter;
    const stored = /** @type {RecordedRun | null} */ (tabStorage.load(key));
    const request = /** @type {{ args: Parameters<Recording["record"]> } | null} */ (tabStorage.load(`${key}:request`));
    if (stored) this.#keep(stored);
    else if (request) this.record(...request.args);
  }

  /** Where the program goes wrong, as far as that is known. */
  get finding() {
    return this.analysis?.finding ?? this.recorded?.comparison?.finding ?? UNCLEAR;
  }

  /** The lines that the finding names, and then those of the loop or function that passed cells by. */
  get suspectLines() {
    const { lines, passedBy } = this.finding;
    if (!passedBy) return lines;
    const passing = Array.from({ length: passedBy.last - passedBy.first + 1 }, (_, index) => passedBy.first + index);
    return [...new Set([...lines, ...passing])];
  }

  drop() {
    this.#making.abort();
    Object.assign(this, { isBusy: false, recorded: null, analysis: null });
    tabStorage.save(this.#key, null);
    tabStorage.save(`${this.#key}:request`, null);
    update();
  }

  /**
   * @param {Program} program
   * @param {Puzzle | null} puzzle
   * @param {Failure | null} failure
   * @param {Compare} [compare] For a problem that has a right run of its own. A reload does not repeat it.
   */
  async record(program, puzzle, failure, compare) {
    this.drop();
    const making = (this.#making = new AbortController());
    this.isBusy = true;
    tabStorage.save(`${this.#key}:request`, { args: [program, puzzle, failure] });
    const recorded = await record(program, puzzle, failure, making.signal);
    recorded.comparison = await compare?.(recorded, making.signal);
    if (making.signal.aborted) return;
    // This closes the programs.
    making.abort();
    await this.#keep(recorded);
  }

  /** @param {RecordedRun} recorded */
  async #keep(recorded) {
    Object.assign(this, { isBusy: true, recorded });
    tabStorage.save(this.#key, recorded);
    // The debugger needs no analysis, so an input that the engine refuses is no failure.
    const analysis = await analyse(recorded).catch((error) => (error instanceof Refusal ? null : complain(error)));
    if (this.recorded === recorded) Object.assign(this, { isBusy: false, analysis: analysis ?? null });
    update();
  }
}

export const ofVerdict = new Recording("recording", "r");
export const ofRun = new Recording("run-recording", "u");
