// The Settings dialog: the settings, and the list of keys.

import { FONT_SIZES, changeSettings } from "../app/settings.js";
import { state } from "../app/state.js";
import { checkbox, field, row, section, select } from "../app/controls.js";
import { h } from "../app/dom.js";
import { say } from "./words.js";

/** @import { Settings } from "../app/state.js" */

export const title = () => say.title;

export function content() {
  /** @type {[Settings["language"], string][]} */
  const languages = [
    [null, say.automatic],
    ["en", "English"],
    ["ko", "한국어"],
  ];
  /** @type {[Settings["theme"], string][]} */
  const themes = [
    [null, say.automatic],
    ["light", say.light],
    ["dark", say.dark],
  ];
  const choices = row(
    field(
      say.language,
      select(
        languages,
        () => state.settings.language,
        (language) => changeSettings({ language }),
        { autofocus: true },
      ),
    ),
    field(
      say.theme,
      select(
        themes,
        () => state.settings.theme,
        (theme) => changeSettings({ theme }),
      ),
    ),
    field(
      say.fontSize,
      select(
        FONT_SIZES.map((size) => [size, `${size} px`]),
        () => state.settings.fontSize,
        (fontSize) => changeSettings({ fontSize }),
      ),
    ),
  );
  const hints = checkbox(
    say.holdsHints,
    () => state.settings.holdsHints,
    (holdsHints) => changeSettings({ holdsHints }),
  );
  /** @type {(entry: string[]) => HTMLElement[]} */
  const keyRow = ([keys, meaning]) => [
    h("dt", {}, ...keys.split(" ").map((key) => h("kbd", {}, key))),
    h("dd", {}, meaning),
  ];
  const keyLists = say.keys.map(({ title, list }) =>
    section(h("h3", {}, title), h("dl", { class: "keys" }, ...list.flatMap(keyRow))),
  );
  const licences = h("p", {}, h("a", { href: "./LICENSES.txt", target: "_blank" }, say.licences));
  return [section(choices, hints), ...keyLists, licences];
}
