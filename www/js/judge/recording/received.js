// A finding that came in a link. Its source, if it has one, is only ever shown.

import { gameOf } from "../../engine/puzzle.js";
import { update } from "../../app/state.js";
import { visit } from "../../app/visit.js";
import { button, card, message, output, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { memoizeLast } from "../../app/memoize.js";
import { unbroken } from "../../board/caption.js";
import { listing } from "../../lesson/listing.js";
import { heading } from "../../lesson/panels.js";
import { leave } from "../../lesson/route.js";
import { causeOf, frameOf, unpack } from "./sent.js";
import { complain } from "../../app/notices.js";
import { Breakdown } from "../../engine/engine.js";
import { titleOf } from "../../locales/titles.js";
import { words } from "../../locales/words.js";
import { say } from "./words.js";

/** @import { Mode } from "../../board/mode.js" */
/** @import { Sent } from "./sent.js" */

/** @type {(view: string) => { mode: Mode | null }} */
const opened = memoizeLast((view) => {
  const holder = { mode: /** @type {Mode | null} */ (null) };
  unpack(view.slice(1), visit.puzzle.board).then(
    (sent) => ((holder.mode = modeOf(sent)), update()),
    () => complain(new Breakdown("findingUnreadable")),
  );
  return holder;
});

/** Null until the finding has been unpacked. */
export const modeOfView = () => opened(visit.view ?? "").mode;

/** @type {(sent: Sent) => Mode} */
function modeOf(sent) {
  const inLanguage = memoizeLast((/** @type {unknown} */ language) => ({ language, ...frameOf(sent, visit.puzzle) }));
  const frame = () => inLanguage(words.language);
  /** @type {(label: string, text: string) => HTMLElement} */
  const answer = (label, text) => h("figure", {}, h("figcaption", { class: "soft" }, label), output(label, text));
  return {
    status: () =>
      heading(
        () => say.sentTitle,
        () => titleOf(gameOf(visit.puzzle)),
      ),
    picture: () => frame().picture,
    caption: () => frame().sentence,
    dock: () => [button(say.watchRight, leave, { class: "primary" })],
    keys: () => ({ Escape: leave }),
    panel: () => [
      card(
        sent.rightRun && h("p", {}, unbroken(sent.rightRun)),
        causeOf(sent) && message("warn", causeOf(sent)),
        h("div", { class: "outputs" }, answer(say.rightAnswer, sent.expected), answer(say.itsAnswer, sent.found)),
        soft(say.asSent),
      ),
      sent.source &&
        h(
          "section",
          { class: "card stack program" },
          listing(
            say.source,
            () => sent.source,
            () => sent.lines[0] ?? null,
          ),
        ),
    ],
    film: () => ({ index: 0, length: 1, frame }),
  };
}
