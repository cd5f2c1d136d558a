// The Settings dialog: the settings, and the list of keys.

import { FONT_SIZES, changeSettings } from "../app/settings.js";
import { state } from "../app/state.js";
import { checkbox, field, row, section, select } from "../app/controls.js";
import { h } from "../app/dom.js";
import { words } from "../locales/words.js";
import { say } from "./words.js";

/** @import { Settings } from "../app/state.js" */

const LANGUAGE_NAMES = { en: "English", ko: "한국어" };
const KEY_GROUPS = /** @type {const} */ (["editor", "watch", "play", "build", "everywhere"]);

export const title = () => words.actions.settings;

/**
 * @template {"language" | "theme" | "fontSize"} Name
 * @param {Name} name
 * @param {Settings[Name][]} values Null follows the browser.
 * @param {(value: NonNullable<Settings[Name]>) => string} labelOf
 */
function choice(name, values, labelOf) {
  /** @type {[Settings[Name], string][]} */
  const options = values.map((value) => [value, value ? labelOf(value) : say.automatic]);
  const change = (/** @type {Settings[Name]} */ value) => changeSettings({ [name]: value });
  const list = select(options, () => state.settings[name], change, { autofocus: name === "language" });
  return field(say[name], list);
}

/** @param {keyof typeof say.keys} group */
function keyList(group) {
  const keycaps = (/** @type {string} */ keys) => keys.split(" ").map((key) => h("kbd", {}, key));
  const rows = Object.entries(say.keys[group]).map(([keys, what]) => [h("dt", {}, keycaps(keys)), h("dd", {}, what)]);
  const titles = { ...words.tabs, ...say.groups };
  return section(h("h3", {}, titles[group]), h("dl", { class: "keys" }, rows));
}

export function content() {
  const choices = row(
    choice("language", [null, "en", "ko"], (code) => LANGUAGE_NAMES[code]),
    choice("theme", [null, "light", "dark"], (theme) => say[theme]),
    choice("fontSize", FONT_SIZES, (size) => `${size} px`),
  );
  const holdHints = (/** @type {boolean} */ holdsHints) => changeSettings({ holdsHints });
  const hints = checkbox(say.holdsHints, () => state.settings.holdsHints, holdHints);
  const licences = h("p", {}, h("a", { href: "./LICENSES.txt", target: "_blank" }, say.licences));
  return [section(choices, hints), KEY_GROUPS.map(keyList), licences];
}
