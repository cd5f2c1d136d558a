// A recording of the user's program, and what the engine makes of it. The verdict has one, and so has the last Run.

import { complain } from "../../app/notices.js";
import { update } from "../../app/state.js";
import { load, save } from "../../app/storage.js";
import { Refusal } from "../../engine/engine.js";
import { analyse, record } from "./record.js";

/** @import { Puzzle, Analysis } from "../../../pkg/engine.js" */
/** @import { Program } from "../runners/runner.js" */
/** @import { Failure, RecordedRun } from "./record.js" */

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
    const stored = /** @type {RecordedRun | null} */ (load(key, "sessionStorage"));
    const request = /** @type {{ program: Program, puzzle: Puzzle | null, failure?: Failure | null } | null} */ (
      load(`${key}-request`, "sessionStorage")
    );
    if (stored) this.#keep(stored);
    else if (request?.failure !== undefined) this.record(request.program, request.puzzle, request.failure);
  }

  drop() {
    this.#making.abort();
    Object.assign(this, { isBusy: false, recorded: null, analysis: null });
    save(this.#key, null, "sessionStorage");
    save(`${this.#key}-request`, null, "sessionStorage");
    update();
  }

  /** @type {(program: Program, puzzle: Puzzle | null, failure: Failure | null) => Promise<void>} */
  async record(program, puzzle, failure) {
    this.drop();
    this.#making = new AbortController();
    const { signal } = this.#making;
    this.isBusy = true;
    save(`${this.#key}-request`, { version: 1, program, puzzle, failure }, "sessionStorage");
    const recorded = await record(program, puzzle, failure, signal);
    if (!signal.aborted) await this.#keep(recorded);
  }

  /** @param {RecordedRun} recorded */
  async #keep(recorded) {
    Object.assign(this, { isBusy: true, recorded });
    save(this.#key, { ...recorded, version: 1 }, "sessionStorage");
    // The debugger needs no analysis, so an input that the engine refuses is no failure.
    const analysis = await analyse(recorded).catch((error) => (error instanceof Refusal ? null : complain(error)));
    if (this.recorded === recorded) Object.assign(this, { isBusy: false, analysis: analysis ?? null });
    update();
  }
}

export const ofVerdict = new Recording("recording", "r");
export const ofRun = new Recording("run-recording", "u");
