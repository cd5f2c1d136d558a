// The wording table of the current language. English is always loaded; Korean on demand.

import { loadPart } from "../engine/engine.js";
import { en } from "./en.js";

/** @typedef {typeof en} Words */

export let words = en;

/** @param {"en" | "ko"} language */
export async function useLanguage(language) {
  words = language === "ko" ? (await loadPart(import("./ko.js"))).ko : en;
}
