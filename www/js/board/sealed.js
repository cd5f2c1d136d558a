// What Watch and Code show of a challenge, until its answer is asked for.

import { hasMoves } from "../engine/puzzle.js";
import { switchTab, unseal } from "../app/session.js";
import { visit } from "../app/visit.js";
import { aboutCard, rulesCard } from "../app/about.js";
import { button } from "../app/controls.js";
import { strip } from "./status.js";
import { words } from "../locales/words.js";

/** @type {import("./mode.js").Mode} */
export const sealed = {
  status: () => strip(null, () => words.sealed.title),
  caption: () => (hasMoves(visit.puzzle) ? words.sealed.ask : words.sealed.think),
  dock: () => [
    hasMoves(visit.puzzle) && button(words.sealed.keepPlaying, () => switchTab("play"), { class: "primary" }),
    button(words.sealed.reveal, unseal),
  ],
  keys: () => ({}),
  panel: () => [aboutCard(), rulesCard()],
};
