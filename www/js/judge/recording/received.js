// A finding that came in a link. Its source, if it has one, is only ever shown.

import { button, card, message, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { memoizeLast } from "../../app/memoize.js";
import { visit } from "../../app/visit.js";
import { unbroken } from "../../board/caption.js";
import { gameOf } from "../../engine/puzzle.js";
import { sourceCard } from "../../lesson/listing.js";
import { heading } from "../../lesson/panels.js";
import { leave } from "../../lesson/route.js";
import { titleOf } from "../../locales/titles.js";
import { words } from "../../locales/words.js";
import { receivedView } from "../../share/received.js";
import { figure, sideBySide } from "../cases/views.js";
import { describe, unpack } from "./sent.js";
import { say } from "./words.js";

export const modeOfView = receivedView(async (view) => {
  const sent = await unpack(view.slice(1), visit.puzzle.board);
  if (typeof sent === "string") return sent;
  /** @type {(language: string) => ReturnType<typeof describe>} */
  const inLanguage = memoizeLast(() => describe(sent, visit.puzzle));
  const frame = () => inLanguage(words.language);
  const problemName = () => titleOf(gameOf(visit.puzzle));
  return {
    status: () => heading(() => say.sentTitle, problemName),
    picture: () => frame().picture,
    caption: () => frame().sentence,
    dock: () => button(say.watchRight, leave, { class: "primary" }),
    keys: () => ({ Escape: leave }),
    panel: () => [
      card(
        sent.rightRun && h("p", {}, unbroken(sent.rightRun)),
        frame().cause && message("warn", frame().cause),
        sideBySide(figure(say.rightAnswer, sent.expected), figure(say.itsAnswer, sent.found)),
        soft(say.asSent),
      ),
      sent.source && sourceCard(say.source, sent.source, sent.lines[0]),
    ],
    sequence: () => ({ index: 0, length: 1, frame }),
  };
});
