// The search tree, drawn lazily: a row for each shot, with the columns that can follow the node that is open above it.

import { button, changing, message } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { state } from "../app/state.js";
import { startsWith } from "../app/lines.js";
import { visit } from "../app/visit.js";
import { smallBoard } from "../board/small-board.js";
import { bare } from "../board/step.js";
import { infoOf } from "../engine/puzzle.js";
import { beat, childrenOf, chooseNode, isRunning, nodeAt, openLine, starredLine, tree } from "./tree-state.js";
import { say } from "./words.js";

const THUMBNAIL = { width: 52, height: 52 };

export function treeRows() {
  function cutNotice() {
    const { depth, size } = tree();
    const shots = infoOf(visit.puzzle).number;
    return depth < shots && message("warn", say.cut(depth, shots, size));
  }
  function rows() {
    const levels = Array.from({ length: tree().depth }, (_, depth) => level(depth));
    const root = h("div", { class: "nodes" }, node([]));
    return h("div", { style: `--columns: ${visit.puzzle.board.width}` }, root, levels);
  }
  const keys = () => [visit.puzzle, state.isDark];
  return [changing(keys, cutNotice), region(h("div", { class: "tree" }), keys, rows)];
}

/** The row of the shot after `depth` shots. It is empty until the line has come that far. @param {number} depth */
function level(depth) {
  const parent = () => (openLine().length >= depth ? openLine().slice(0, depth) : null);
  function content() {
    const line = parent();
    if (!line) return [];
    const nodes = childrenOf(line).map(node);
    return [edges(line), h("div", { class: "nodes", role: "group", "aria-label": say.shot(depth + 1) }, nodes)];
  }
  return region(h("div", { class: "level" }), () => [parent()?.join(), starredLine().join()], content);
}

/** @param {number[]} parent */
function edges(parent) {
  const { width } = visit.puzzle.board;
  const from = (parent.at(-1) ?? (width - 1) / 2) + 0.5;
  const curves = childrenOf(parent).map((_, col) => `M${from} 0C${from} 1 ${col + 0.5} 0 ${col + 0.5} 1`);
  const starred = startsWith(starredLine(), parent) ? curves[starredLine()[parent.length]] : undefined;
  const holder = h("div");
  holder.innerHTML = `<svg viewBox="0 0 ${width} 1" preserveAspectRatio="none" aria-hidden="true">
    <path d="${curves.join("")}"/><path class="starred" d="${starred ?? ""}"/></svg>`;
  return holder;
}

/** @param {number[]} line */
function node(line) {
  const { board, left, best } = nodeAt(line);
  const isStarred = startsWith(starredLine(), line);
  const status = () => (isRunning() ? tree().status(Uint32Array.from(line), beat()) : "done");
  const result = () => (status() === "done" ? say.bestBelow(best, isStarred) : say.statuses[status()]);
  const label = () => `${say.node(line, left)} ${result()}`;
  const figures = { done: `${best}`, open: "…", waiting: "?", skipped: "–" };
  const picture = smallBoard(visit.puzzle, THUMBNAIL, [visit.puzzle.board]);
  picture.paint(bare(board));
  const content = [
    h("small", { class: "faint", "aria-hidden": true }, `${line.at(-1) ?? say.root}`),
    picture.canvas,
    h("b", { "aria-hidden": true }, () => figures[status()]),
  ];
  return button(content, () => chooseNode(line), {
    class: () => `node is-${status()}${isStarred && status() === "done" ? " starred" : ""}`,
    "aria-label": label,
    title: label,
    "aria-current": () => startsWith(openLine(), line),
  });
}

/** The same rows as text, for a picture. @param {number[]} line */
export function rowsAsText(line) {
  return Array.from({ length: tree().depth }, (_, depth) => {
    if (depth > line.length) return "";
    const bests = childrenOf(line.slice(0, depth)).map((child) => nodeAt(child).best);
    const figures = bests.map((best, col) => (col === line[depth] ? `[${best}]` : best));
    return `${say.shot(depth + 1)}: ${figures.join(" ")}`;
  });
}
