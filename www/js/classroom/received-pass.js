// A pass that came in a link. Its code is only shown, until the receiver presses the button.

import { button, card, message, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { memoizeLast } from "../app/memoize.js";
import { update } from "../app/state.js";
import { openProblem, visit } from "../app/visit.js";
import { gameOf } from "../engine/puzzle.js";
import { LANGUAGE_NAMES } from "../judge/programs/languages.js";
import { dateOf } from "../judge/programs/pane.js";
import { listing } from "../lesson/listing.js";
import { leave } from "../lesson/route.js";
import { titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { judgeInEditor, openInEditor } from "./borrow.js";
import { passOfView } from "./pass.js";
import { say } from "./words.js";

/** @import { Mode } from "../board/mode.js" */
/** @import { Pass } from "./pass.js" */

/** @type {(view: string) => { mode: Mode | null }} */
const unpacked = memoizeLast((view) => {
  const holder = { mode: /** @type {Mode | null} */ (null) };
  passOfView(view).then((pass) => {
    holder.mode = typeof pass === "string" ? refusalMode(pass) : passMode(pass);
    update();
  });
  return holder;
});

/** Null until the pass has been unpacked. */
export const modeOfView = () => unpacked(visit.view ?? "").mode;

const closeButton = () => button(words.close, leave);

/** @type {(why: "damaged" | "newer") => Mode} */
const refusalMode = (why) => ({
  status: () => [message("bad", say.received[why])],
  dock: () => [closeButton()],
  panel: () => [],
  keys: () => ({ Escape: leave }),
});

/** @type {(pass: Pass) => Mode} */
function passMode({ sender, language, judged, source }) {
  function judgeAgain() {
    openInEditor({ problem: openProblem(), language, source, name: sender });
    return judgeInEditor();
  }
  // A player has no editor.
  const canJudge = source !== "" && !visit.isEmbedded;
  const claim = () => say.received.claim(sender, titleOf(gameOf(visit.puzzle)));
  const details = () => `${LANGUAGE_NAMES[language]} · ${dateOf(judged)}`;
  const code = () =>
    listing(
      say.received.code,
      () => source,
      () => null,
    );
  return {
    status: () => [h("p", { class: "headline pass-claim" }, claim(), h("span", { class: "soft" }, details()))],
    caption: () => (source ? say.received.onlyClaim : say.received.noCode),
    dock: () => [canJudge && button(say.received.judgeAgain, judgeAgain, { class: "primary" }), closeButton()],
    keys: () => ({ Escape: leave }),
    panel: () => [
      card(h("h2", {}, say.received.code), soft(source ? say.received.notRun : say.received.ask)),
      source && h("section", { class: "card stack program" }, code()),
    ],
  };
}
