// The search tree: browse its nodes, or run the search in the order of a student's loop.

import { button, card, changing, checkbox, message, spread } from "../app/controls.js";
import { h } from "../app/dom.js";
import { memoizeLast } from "../app/memoize.js";
import { openLesson } from "../app/session.js";
import { state } from "../app/state.js";
import { endOfMove, momentAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { transport, transportKeys } from "../board/transport.js";
import { infoOf } from "../engine/puzzle.js";
import { pictureOf } from "./legend.js";
import { heading, programCard, programState, programStateAsText, stepButton } from "./panels.js";
import { playbackControls } from "./playback.js";
import { SHORTCUTS, leave, navigate, route } from "./route.js";
import { sentenceOf } from "./sentence.js";
import { rowsAsText, treeRows } from "./tree-rows.js";
import * as search from "./tree-state.js";
import { say } from "./words.js";

/** @import { TreeSearchView, View } from "../../pkg/engine.js" */
/** @import { Mode } from "../board/mode.js" */

const { chooseNode, isRunning, nodeAt, openLine, tree, triedWith } = search;

const controls = playbackControls({
  index: search.beat,
  last: () => tree().length - 1,
  goTo: (beat) => navigate({ beat }),
});

/** Only while the search is being run. */
const view = () => /** @type {TreeSearchView} */ (search.searchOnShow()).view;
const pictureOnShow = memoizeLast((/** @type {View} */ { board, highlights }) => pictureOf(board, highlights));
const stepOver = () => controls.goTo(view().over);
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
  const tried = search.searchOnShow()?.tried ?? triedWith(route().shortcuts);
  return say.tried(tried, visit.puzzle.board.width, tree().depth);
}

/** @type {(name: (typeof SHORTCUTS)[number], index: number) => HTMLElement} */
function shortcutRow(name, index) {
  const bit = 1 << index;
  const toggle = () => navigate({ shortcuts: route().shortcuts ^ bit, beat: isRunning() ? 0 : null });
  return spread(
    checkbox(say.shortcuts[name], () => (route().shortcuts & bit) > 0, toggle),
    h("span", { class: "soft" }, () => say.saves(triedWith(0) - triedWith(bit))),
  );
}

function treeWithNotice() {
  function notice() {
    const { depth, size } = tree();
    const shots = infoOf(visit.puzzle).number;
    return [depth < shots && message("warn", say.cut(depth, shots, size))];
  }
  return [changing(() => [visit.puzzle], notice), treeRows()];
}

function panel() {
  const toggle = isRunning()
    ? button(say.stopSearch, stopSearch, { class: "small primary" })
    : button(say.runSearch, runSearch, { class: "small primary" });
  return [
    card(
      spread(h("p", { class: "soft tree-key" }, say.treeKey), toggle),
      ...treeWithNotice(),
      h("h2", { class: "tried" }, counter),
      h("div", { class: "shortcuts" }, ...SHORTCUTS.map(shortcutRow)),
    ),
    programCard(() => search.searchOnShow()?.view ?? null),
  ];
}

/** An embedded player has no panel. */
const treeUnderBoard = () => (visit.isEmbedded ? treeWithNotice() : []);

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
  dock: () => [...transport(), stepButton("inside", () => say.stepInside, stepInside)],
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

/** @type {Mode} */
export const running = {
  status: () => heading(() => say.tree, counter),
  picture: () => pictureOnShow(view()),
  caption: () => sentenceOf(view()),
  under: () => [...programState(view), ...treeUnderBoard()],
  dock: () => [...transport(controls), stepButton("over", () => say.stepOver.branch, stepOver, controls.hasAhead)],
  keys: () => ({ ...transportKeys(controls), ArrowDown: stepOver, Escape: stopSearch }),
  panel,
  film() {
    /** @param {number} beat */
    function frame(beat) {
      const { view, line } = /** @type {TreeSearchView} */ (tree().view(beat));
      const notes = [...programStateAsText(view), ...rowsAsText(line)];
      return { picture: pictureOf(view.board, view.highlights), sentence: sentenceOf(view), notes };
    }
    return { index: search.beat(), length: tree().length, frame };
  },
};
