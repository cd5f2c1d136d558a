// A finding that came in a link. Its source, if it has one, is only ever shown.

import { gameOf } from "../state/puzzle.js";
import { update } from "../state/state.js";
import { visit } from "../state/visit.js";
import { button, card, message, output } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { remembered } from "./engine.js";
import { listing } from "./listing.js";
import { heading } from "./parts.js";
import { leave } from "./place.js";
import { causeOf, frameOf, unpack } from "./sent.js";
import { sayStudy as say } from "./study-words.js";
import { complain } from "../state/notices.js";
import { Breakdown } from "../engine/engine.js";
import { words } from "../wording/words.js";

/** @import { Mode } from "../modes/mode.js" */
/** @import { Sent } from "./sent.js" */

/** @type {(view: string) => { mode: Mode | null }} */
const opened = remembered((view) => {
  const holder = { mode: /** @type {Mode | null} */ (null) };
  unpack(view.slice(1), visit.puzzle.board).then(
    (sent) => ((holder.mode = modeOf(sent)), update()),
    () => complain(new Breakdown("findingUnreadable")),
  );
  return holder;
});

/** Null until the finding has been unpacked. */
export const received = () => opened(visit.view ?? "").mode;

/** @type {(sent: Sent) => Mode} */
function modeOf(sent) {
  const inLanguage = remembered((/** @type {unknown} */ language) => ({ language, ...frameOf(sent, visit.puzzle) }));
  const frame = () => inLanguage(words.language);
  /** @type {(label: string, text: string) => HTMLElement} */
  const answer = (label, text) => h("figure", {}, h("figcaption", { class: "soft" }, label), output(label, text));
  return {
    status: () =>
      heading(
        () => say().sentTitle,
        () => words.games[gameOf(visit.puzzle)].title,
      ),
    picture: () => frame().picture,
    caption: () => frame().sentence,
    dock: () => [button(say().watchRight, leave, { class: "primary" })],
    keys: () => ({ Escape: leave }),
    panel: () => [
      card(
        causeOf(sent) && message("warn", causeOf(sent)),
        h(
          "div",
          { class: "row answers" },
          answer(say().rightAnswer, sent.expected),
          answer(say().itsAnswer, sent.found),
        ),
        h("p", { class: "soft" }, say().asSent),
      ),
      sent.source &&
        h(
          "section",
          { class: "card stack program" },
          listing(
            say().source,
            () => sent.source,
            () => sent.lines[0] ?? null,
          ),
        ),
    ],
    film: () => ({ index: 0, length: 1, frame }),
  };
}
