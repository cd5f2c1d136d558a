// What Watch and Debug show of a challenge, until its answer is asked for.

import { hasMoves } from "../state/puzzle.js";
import { switchTab, unseal } from "../state/session.js";
import { visit } from "../state/visit.js";
import { aboutCard, rulesCard } from "../ui/about.js";
import { button } from "../ui/controls.js";
import { strip } from "../ui/status.js";
import { words } from "../wording/words.js";

/** @type {import("./mode.js").Mode} */
export const sealed = {
  status: () =>
    strip(
      null,
      () => words.sealed.title,
      () => "",
    ),
  caption: () => (hasMoves(visit.puzzle) ? words.sealed.ask : words.sealed.think),
  dock: () => [
    hasMoves(visit.puzzle) && button(words.sealed.keepPlaying, () => switchTab("play"), { class: "primary" }),
    button(words.sealed.reveal, unseal),
  ],
  keys: () => ({}),
  panel: () => [aboutCard(), rulesCard()],
};
