// The user's settings. What the user has not chosen comes from the browser.

import { useLanguage, words } from "../locales/words.js";
import { IS_PLAYER, PARAMETERS } from "./embedding.js";
import { complain } from "./notices.js";
import { state, update } from "./state.js";
import { load, save } from "./storage.js";

/** @import { Settings } from "./state.js" */

export const SPEEDS = [0.5, 1, 2, 4, 16];
export const FONT_SIZES = [12, 13, 14, 16, 18, 20, 24];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {(stored: Record<string, unknown>) => Settings} */
const validSettings = ({ language, theme, speed, fontSize, holdsHints }) => ({
  language: language === "en" || language === "ko" ? language : null,
  theme: theme === "light" || theme === "dark" ? theme : null,
  speed: SPEEDS.find((known) => known === speed) ?? 1,
  fontSize: FONT_SIZES.find((known) => known === fontSize) ?? 14,
  holdsHints: holdsHints === true,
});

/** What the page around a player has chosen. It is never stored. */
let imposed = validSettings(IS_PLAYER ? { language: PARAMETERS.get("lang"), theme: PARAMETERS.get("theme") } : {});

export function impose(/** @type {Record<string, unknown>} */ choices) {
  imposed = validSettings(choices);
  return apply(state.settings);
}

export async function loadSettings() {
  prefersDark.addEventListener("change", () => apply(state.settings));
  // Another tab has stored something. The refresh also brings its drafts into view.
  addEventListener("storage", ({ key }) => {
    const changed = key?.endsWith(":settings") && load("settings");
    apply(changed ? validSettings(changed) : state.settings);
  });
  await apply(validSettings(load("settings") ?? {}));
}

/** Stores only what was changed, over what another tab, or a newer copy of the page, may have chosen meanwhile. */
export async function changeSettings(/** @type {Partial<Settings>} */ changes) {
  const merged = { ...state.settings, ...load("settings"), ...changes };
  await apply(save("settings", merged) ? validSettings(merged) : { ...state.settings, ...changes });
}

/** @param {Settings} settings */
async function apply(settings) {
  const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
  const language = imposed.language ?? settings.language ?? (preferred?.startsWith("ko") ? "ko" : "en");
  const theme = imposed.theme ?? settings.theme;
  const isDark = theme ? theme === "dark" : prefersDark.matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  update({ settings, isDark });
  // Another language may have been chosen while this one loaded.
  await useLanguage(language).then(() => (document.documentElement.lang = words.language), complain);
  update();
}

/** Whether the browser asks sites to download as little as they can. */
export const savesData = () => /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData;
