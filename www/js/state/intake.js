// Text and files on their way in. What cannot be read stays in the Open dialog, with its fault.

import { textOf } from "../engine/engine.js";
import { LONGEST_KEPT_TEXT, openSource } from "./source.js";
import { update } from "./state.js";

/** @import { Game, ReadOptions } from "../engine/engine.js" */

/** One byte more than the engine takes is enough for it to refuse a file by its size. */
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

export const intake = {
  /** What the text box holds. */
  text: "",
  /** What is read in place of `text`: a file's own bytes, or text too long for the box. */
  data: /** @type {string | Uint8Array | null} */ (null),
  game: /** @type {Game | null} */ (null),
  /** The shots or K, as typed. */
  number: "",
  error: /** @type {unknown} */ (null),
};

/** @param {string} text */
export function takeText(text) {
  Object.assign(intake, text.length > LONGEST_KEPT_TEXT ? { text: "", data: text } : { text, data: null });
  submit();
}

/** @param {File} file */
export async function takeFile(file) {
  const data = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  const text = data.length > LONGEST_KEPT_TEXT ? "" : textOf(data);
  Object.assign(intake, { text, data });
  submit();
}

export function submit() {
  const { text, data, game, number } = intake;
  /** @type {ReadOptions} */
  const options = { game, ...(game && number && { [game === "bricks" ? "shots" : "pop"]: Number(number) }) };
  try {
    openSource(data ?? text, options, text);
    // The choice of game was for this text; the next one is detected afresh.
    Object.assign(intake, { error: null, game: null, number: "" });
    update({ dialog: null });
  } catch (error) {
    intake.error = error;
    update({ dialog: "open" });
  }
}
