// A pass that came in a link. Its code is only shown, until the receiver presses the button.

import { button, card, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { openProblem, visit } from "../app/visit.js";
import { gameOf } from "../engine/puzzle.js";
import { LANGUAGE_NAMES } from "../judge/programs/languages.js";
import { dateOf } from "../judge/programs/pane.js";
import { sourceCard } from "../lesson/listing.js";
import { leave } from "../lesson/route.js";
import { titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { receivedView } from "../share/received.js";
import { judgeInEditor, openInEditor } from "./borrow.js";
import { passOfView } from "./pass.js";
import { say } from "./words.js";

export const modeOfView = receivedView(async (view) => {
  const pass = await passOfView(view);
  return typeof pass === "string" ? pass : modeOf(pass);
});

/** @type {(pass: import("./pass.js").Pass) => import("../board/mode.js").Mode} */
function modeOf({ sender, language, judged, source }) {
  function judgeAgain() {
    openInEditor({ problem: openProblem(), language, source, name: sender });
    return judgeInEditor();
  }
  // A player has no editor.
  const canJudge = source !== "" && !visit.isEmbedded;
  const claim = () => say.received.claim(sender, titleOf(gameOf(visit.puzzle)));
  const details = () => `${LANGUAGE_NAMES[language]} · ${dateOf(judged)}`;
  return {
    status: () => h("p", { class: "headline" }, claim(), h("span", { class: "soft" }, details())),
    caption: () => (source ? say.received.onlyClaim : say.received.noCode),
    dock: () => [
      canJudge && button(say.received.judgeAgain, judgeAgain, { class: "primary" }),
      button(words.close, leave),
    ],
    keys: () => ({ Escape: leave }),
    panel: () => [
      card(h("h2", {}, say.received.code), soft(source ? say.received.notRun : say.received.ask)),
      source && sourceCard(say.received.code, source),
    ],
  };
}
