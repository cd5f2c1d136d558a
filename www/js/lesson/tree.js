// The search tree: browse its nodes, or run the search in the order of a student's loop.

import { button, card, checkbox, soft, spread } from "../app/controls.js";
import { h } from "../app/dom.js";
import { openLesson } from "../app/session.js";
import { state } from "../app/state.js";
import { endOfMove, momentAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { transport, transportKeys } from "../board/transport.js";
import { frameOf, heading, programCard, smallSteps, stepButton } from "./panels.js";
import { playbackControls } from "./playback.js";
import { SHORTCUTS, leave, navigate, route } from "./route.js";
import { rowsAsText, treeRows } from "./tree-rows.js";
import * as search from "./tree-state.js";
import { say } from "./words.js";

/** @import { TreeSearchView } from "../../pkg/engine.js" */
/** @import { Mode } from "../board/mode.js" */

const { chooseNode, isRunning, nodeAt, openLine, tree, triedInAll } = search;

const controls = playbackControls({
  index: search.beat,
  last: () => tree().length - 1,
  goTo: (beat) => navigate({ beat }),
});

/** Only while the search is being run. */
const view = () => /** @type {TreeSearchView} */ (search.searchOnShow()).view;
const steps = smallSteps(view, controls, { label: () => say.stepOver.branch, run: () => controls.goTo(view().over) });
const stepInside = () => openLesson("s");
const stopSearch = () => navigate({ beat: null });

function runSearch() {
  navigate({ beat: 0 });
  controls.toggle();
}

/** About the board on show, which may be anywhere on the way to the open node. */
function boardSentence() {
  const { left, moves } = momentAt(state.cursor).tally;
  if (moves > tree().depth || state.cursor < endOfMove(moves)) return say.duringShot(moves, left);
  const line = openLine().slice(0, moves);
  return `${say.node(line, left)} ${say.bestBelow(nodeAt(line).best, false)}`;
}

function counter() {
  const tried = search.searchOnShow()?.tried ?? triedInAll();
  return say.tried(tried, visit.puzzle.board.width, tree().depth);
}

/** @type {(name: (typeof SHORTCUTS)[number], index: number) => HTMLElement} */
function shortcutRow(name, index) {
  const bit = 1 << index;
  const toggle = () => navigate({ shortcuts: route().shortcuts ^ bit, beat: isRunning() ? 0 : null });
  return spread(
    checkbox(say.shortcuts[name], () => (route().shortcuts & bit) > 0, toggle),
    h("span", { class: "soft" }, () => say.saves(search.savingsOf(visit.puzzle)[index])),
  );
}

function panel() {
  const toggle = isRunning()
    ? button(say.stopSearch, stopSearch, { class: "small primary" })
    : button(say.runSearch, runSearch, { class: "small primary" });
  return [
    card(
      spread(soft(say.treeKey), toggle),
      treeRows(),
      h("h2", { class: "tried" }, counter),
      h("div", { class: "shortcuts" }, SHORTCUTS.map(shortcutRow)),
    ),
    programCard(() => search.searchOnShow()?.view ?? null),
  ];
}

/** An embedded player has no panel. */
const treeUnderBoard = () => visit.isEmbedded && treeRows();

/** @param {1 | -1} direction */
function toSibling(direction) {
  const line = openLine();
  if (line.length === 0) return;
  const sibling = search.childrenOf(line.slice(0, -1))[line[line.length - 1] + direction];
  if (sibling) chooseNode(sibling);
}

function toBestChild() {
  const line = openLine();
  if (line.length === tree().depth) return;
  const children = search.childrenOf(line);
  chooseNode(children.find((child) => nodeAt(child).best === nodeAt(line).best) ?? children[0]);
}

/** @type {Mode} */
export const browsing = {
  status: () => heading(() => say.tree, boardSentence),
  under: treeUnderBoard,
  dock: () => [transport(), stepButton("inside", () => say.stepInside, stepInside)],
  keys: () => ({
    ...transportKeys(),
    ArrowUp: () => chooseNode(openLine().slice(0, -1)),
    ArrowDown: toBestChild,
    z: () => toSibling(-1),
    x: () => toSibling(1),
    Escape: leave,
  }),
  panel,
  // These stand under every step of a GIF, so they speak of the whole line.
  notes: () => [say.lineLeaves(openLine(), nodeAt(openLine()).left), ...rowsAsText(openLine())],
};

/** @param {number} beat */
function frame(beat) {
  const { view, line } = /** @type {TreeSearchView} */ (tree().view(beat));
  return frameOf(view, rowsAsText(line));
}

/** @type {Mode} */
export const running = {
  ...steps,
  status: () => heading(() => say.tree, counter),
  under: () => [steps.under(), treeUnderBoard()],
  keys: () => ({ ...steps.keys(), Escape: stopSearch }),
  panel,
  sequence: () => ({ index: search.beat(), length: tree().length, frame }),
};
