// Where in a lesson the visit is. It is kept as letters and digits in `visit.view`; src/link/README.md has the format.

import { load, newId, save } from "../app/storage.js";
import { show } from "../app/timeline.js";
import { visit } from "../app/visit.js";

/** @import { Language, Shortcuts } from "../../pkg/engine.js" */
/** @import { Visit } from "../app/visit.js" */
/**
 * @typedef {object} Route
 * @property {"s" | "t"} lesson Inside a step, or in the search tree.
 * @property {Language} language
 * @property {number} shortcuts A bit for each of SHORTCUTS.
 * @property {number | null} beat The small step. The tree has none until its search is run.
 */

/** @type {[Language, string][]} */
export const LANGUAGES = [
  ["python", "Python"],
  ["java", "Java"],
  ["cpp", "C++"],
];
export const SHORTCUTS = /** @type {const} */ (["clear", "empty", "remember"]);

const FORMAT = /^(?<lesson>[st])(?:(?<letter>[pjc])(?<bits>[0-7])(?<beat>\d*))?/;

/** @returns {Route} */
export function route() {
  const { lesson, letter, bits, beat } = FORMAT.exec(visit.view ?? "")?.groups ?? {};
  const isWanted = (/** @type {Language} */ id) => (letter ? id[0] === letter : id === load("lesson")?.language);
  return {
    lesson: lesson === "t" ? "t" : "s",
    language: LANGUAGES.map(([id]) => id).find(isWanted) ?? "python",
    shortcuts: Number(bits ?? 0),
    beat: beat ? Number(beat) : null,
  };
}

/** @type {(changes: Partial<Route>, others?: Partial<Visit>) => void} */
export function navigate(changes, others = {}) {
  const { lesson, language, shortcuts, beat } = { ...route(), ...changes };
  show({ ...others, view: `${lesson}${language[0]}${shortcuts}${beat ?? ""}` });
}

/** Later lessons open in it too. @param {Language} language */
export function chooseLanguage(language) {
  save("lesson", { language });
  navigate({ language });
}

/** Back returns to the lesson. */
export const leave = () => show({ id: newId(), view: null });

/** @type {(bits: number) => Shortcuts} */
export const shortcutsOf = (bits) => ({ clear: (bits & 1) > 0, empty: (bits & 2) > 0, remember: (bits & 4) > 0 });
