// Which problem this is, the way to the others, and what it asks.

import { button, icon, iconButton } from "../app/controls.js";
import { effect, h } from "../app/dom.js";
import { togglePresenting } from "../app/presenting.js";
import { state, update } from "../app/state.js";
import { fragmentOfView, linkTo, visit } from "../app/visit.js";
import { taskOf } from "../board/sentences.js";
import { gameOf } from "../engine/puzzle.js";
import { sourceName, titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";

/** @import { Game } from "../engine/engine.js" */

const nameOf = (/** @type {Game} */ game) => `${titleOf(game)} · ${sourceName(game)}`;

const showProblems = () => update({ dialog: "problems" });

export function heading() {
  const game = () => gameOf(visit.puzzle);
  const title = () => visit.problem?.title ?? nameOf(game());
  effect(() => {
    const own = visit.set && (visit.set.boards[visit.set.shown].title || visit.set.title);
    const whole = [own, title(), "Chainfall"].filter(Boolean).join(" – ");
    if (document.title !== whole) document.title = whole;
  });
  const name = [
    h("b", {}, () => visit.problem?.title ?? titleOf(game())),
    h("span", { class: "source" }, () => (visit.problem ? "" : sourceName(game()))),
  ];
  if (visit.isEmbedded) return h("div", { class: "heading" }, ...name, fullPageLink());
  const presentLabel = () => (state.isPresenting ? words.actions.stopPresenting : words.actions.present);
  return h(
    "div",
    { class: "heading" },
    button([...name, h("span", { class: "others" }, h("span", {}, words.about.choose), icon("down"))], showProblems, {
      class: "problem-name",
    }),
    iconButton("present", "", togglePresenting, {
      class: "icon present",
      "aria-label": presentLabel,
      title: presentLabel,
    }),
  );
}

/** One sentence with the goal and the rule. A lesson has a heading of its own. */
export function task() {
  const goal = h("b", {}, () => taskOf(visit.puzzle)[0]);
  return h("p", { class: "task", hidden: () => visit.view !== null }, goal, " ", () => taskOf(visit.puzzle)[1]);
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
