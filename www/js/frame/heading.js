// The line above everything: which problem this is, the way to the others, and its rule.

import { button, icon, iconButton } from "../app/controls.js";
import { effect, h } from "../app/dom.js";
import { togglePresenting } from "../app/presenting.js";
import { openStatement } from "../app/session.js";
import { state, update } from "../app/state.js";
import { fragmentOfView, linkTo, visit } from "../app/visit.js";
import { gameOf, infoOf, sourceName } from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";

/** @import { Game } from "../engine/engine.js" */

const nameOf = (/** @type {Game} */ game) => `${titleOf(game)} · ${sourceName(game)}`;

const showProblems = () => update({ dialog: "problems" });

export function heading() {
  const game = () => gameOf(visit.puzzle);
  const rule = () => wordsOf(visit.puzzle).brief(infoOf(visit.puzzle).number);
  const title = () => visit.problem?.title ?? nameOf(game());
  effect(() => {
    const own = visit.set && (visit.set.boards[visit.set.shown].title || visit.set.title);
    const whole = [own, title(), "Chainfall"].filter(Boolean).join(" – ");
    if (document.title !== whole) document.title = whole;
  });
  const name = h("b", {}, title);
  if (visit.isEmbedded) return h("div", { class: "heading" }, name, h("span", { class: "soft" }, rule), fullPageLink());
  const presentLabel = () => (state.isPresenting ? words.actions.stopPresenting : words.actions.present);
  return h(
    "div",
    { class: "heading" },
    button([name, icon("down"), h("span", { class: "for-readers" }, words.about.choose)], showProblems, {
      class: "problem-name",
      title: words.about.choose,
    }),
    button([rule, h("span", { class: "for-readers" }, words.about.problem)], openStatement, {
      class: "rule soft",
      title: words.about.problem,
    }),
    iconButton("present", "", togglePresenting, {
      class: "icon present",
      "aria-label": presentLabel,
      title: presentLabel,
    }),
  );
}

function fullPageLink() {
  const link = h("a", { class: "soft", target: "_blank", rel: "noopener" }, "Chainfall ↗");
  function refreshAddress() {
    const isChallenge = visit.tab === "play" || visit.isSealed;
    link.href = linkTo(fragmentOfView(isChallenge ? "challenge" : "replay"));
  }
  // Writing a link replays the moves, which is too much for every step.
  link.onpointerenter = refreshAddress;
  link.onfocus = refreshAddress;
  refreshAddress();
  return link;
}
