// The wording table of the current language, which is the only one loaded.

import { loadPart } from "../engine/engine.js";

/** @typedef {typeof import("./en.js").en} Words */

/** Set before any view is built. @type {Words} */
export let words;

const english = async () => (await loadPart(import("./en.js"))).en;
const korean = async () => (await loadPart(import("./ko.js"))).ko;

/** If Korean does not load, English stands in. */
export async function useLanguage(/** @type {"en" | "ko"} */ language) {
  try {
    words = await (language === "ko" ? korean() : english());
  } catch (error) {
    words ??= await english();
    throw error;
  }
}
