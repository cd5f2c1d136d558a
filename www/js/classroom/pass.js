// A pass as a link's view. It is only its sender's claim: anyone can write one. src/link/README.md gives the format.

import { fitsPacked, packJson, unpackJson } from "../app/packed.js";
import { isLanguage } from "../judge/programs/languages.js";

/**
 * @typedef {object} Pass Its problem is that of the link's board.
 * @property {string} sender The name that the sender typed, or empty.
 * @property {import("../judge/programs/languages.js").Language} language
 * @property {number} judged In milliseconds since 1970.
 * @property {string} source Empty unless the sender ticked the box.
 */

export const LONGEST_SENDER = 40;
const VIEW_LETTER = "p";
/** The last moment that a `Date` can hold. */
const LATEST_TIME = 8.64e15;

/** Null if the receiver could not unpack so much. @param {Pass} pass */
export async function viewOfPass({ sender, language, judged, source }) {
  const fields = { version: 1, sender, language, judged, source };
  if (!fitsPacked(fields)) return null;
  return VIEW_LETTER + (await packJson(fields));
}

/** @type {(view: string) => Promise<Pass | "damaged" | "newer">} */
export async function passOfView(view) {
  const fields = await unpackJson(view.slice(VIEW_LETTER.length)).catch(() => null);
  if (fields?.version !== 1) return Number.isInteger(fields?.version) ? "newer" : "damaged";
  const { sender, language, judged, source } = fields;
  const isSound =
    [sender, source].every((text) => typeof text === "string") &&
    sender.length <= LONGEST_SENDER &&
    isLanguage(language) &&
    Number.isInteger(judged) &&
    Math.abs(judged) <= LATEST_TIME;
  return isSound ? { sender, language, judged, source } : "damaged";
}
