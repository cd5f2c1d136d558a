// Which problem this is, the way to the others, and what it asks.

import { button, icon, iconButton } from "../app/controls.js";
import { follow, h } from "../app/dom.js";
import { togglePresenting } from "../app/presenting.js";
import { state, update } from "../app/state.js";
import { fragmentOfView, linkTo, visit } from "../app/visit.js";
import { taskOf } from "../board/sentences.js";
import { gameOf } from "../engine/puzzle.js";
import { sourceName, titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";

const title = () => visit.problem?.title ?? titleOf(gameOf(visit.puzzle));
const source = () => (visit.problem ? "" : sourceName(gameOf(visit.puzzle)));

function windowTitle() {
  const { set } = visit;
  const ofSet = set && (set.boards[set.shown].title || set.title);
  const ofProblem = source() ? `${title()} · ${source()}` : title();
  return [ofSet, ofProblem, "Chainfall"].filter(Boolean).join(" – ");
}

export function heading() {
  follow(windowTitle, (text) => (document.title = text));
  const name = [h("b", {}, title), h("span", { class: "source" }, source)];
  if (visit.isEmbedded) return h("div", { class: "heading bar" }, name, fullPageLink());
  const others = h("span", { class: "others" }, h("span", {}, words.about.choose), icon("down"));
  const choose = button([name, others], () => update({ dialog: "problems" }), { class: "problem-name bare" });
  const label = () => (state.isPresenting ? words.actions.stopPresenting : words.actions.present);
  const present = iconButton("present", label, togglePresenting, { class: "icon present" });
  return h("div", { class: "heading bar" }, choose, present);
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
