// Language, theme and speed. What the user has not chosen comes from the browser.

import { useLanguage } from "../wording/words.js";
import { complain } from "./notices.js";
import { state, update } from "./state.js";
import { load, save } from "./storage.js";

/** @import { Settings } from "./state.js" */

export const SPEEDS = [0.5, 1, 2, 4, 16];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export async function loadSettings() {
  const { language, theme, speed } = load("settings") ?? {};
  prefersDark.addEventListener("change", () => apply(state.settings));
  await apply({
    version: 1,
    language: language === "en" || language === "ko" ? language : null,
    theme: theme === "light" || theme === "dark" ? theme : null,
    speed: SPEEDS.find((known) => known === speed) ?? 1,
  });
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  await apply({ ...state.settings, ...changes });
  save("settings", state.settings);
}

/** @param {Settings} settings */
async function apply(settings) {
  const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
  const language = settings.language ?? (preferred?.startsWith("ko") ? "ko" : "en");
  const isDark = settings.theme ? settings.theme === "dark" : prefersDark.matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  update({ settings, isDark });
  await useLanguage(language).then(() => (document.documentElement.lang = language), complain);
  update();
}
