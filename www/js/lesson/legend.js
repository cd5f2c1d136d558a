// The mark for each role that a cell can have in a lesson, and their legend.

import { Painter } from "../board/painter.js";
import { FONT, newContext } from "../board/sprites.js";
import { valueAt } from "../engine/puzzle.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { h, region } from "../app/dom.js";
import { say } from "./words.js";

/** @import { Board, Role, Highlight, Spot, Tile } from "../../pkg/engine.js" */
/** @import { Picture } from "../board/step.js" */
/** @typedef {(painter: Painter, spots: Spot[], board: Board) => void} Paint */

const SAMPLE_SIDE = 22;

/** For a mark that is painted cell by cell. @type {(paint: (painter: Painter, spot: Spot, board: Board, index: number) => void) => Paint} */
const each = (paint) => (painter, spots, board) => {
  for (const [index, spot] of spots.entries()) if (painter.sees(spot.row)) paint(painter, spot, board, index);
};

/** @type {Record<Role, Paint>} */
const PAINTS = {
  swept: each((painter, { row, col }) => painter.box([row, col, 1, 1], painter.palette.queue, 0.16, 0)),
  arm: each((painter, { row, col }) => painter.box([row + 0.06, col + 0.06, 0.88, 0.88], painter.palette.blast, 0.35)),
  visited: each((painter, { row, col }) => {
    painter.box([row + 0.66, col + 0.66, 0.3, 0.3], painter.palette.page, 1, 0.15);
    painter.box([row + 0.71, col + 0.71, 0.2, 0.2], painter.palette.ink, 1, 0.1);
  }),
  stale: each((painter, { row, col }) => painter.box([row, col, 1, 1], painter.palette.well, 0.7, 0)),
  going: (painter, spots) => painter.outline(spots, painter.palette.bad, 0.1),
  best: (painter, spots) => painter.outline(spots, painter.palette.good, 0.12),
  group: (painter, spots) => painter.outline(spots, painter.palette.ink, 0.05),
  window(painter, spots) {
    painter.ctx.setLineDash([painter.view.cell * 0.1, painter.view.cell * 0.15]);
    painter.outline(spots, painter.palette.ink, 0.07);
    painter.ctx.setLineDash([]);
  },
  queued: each((painter, spot) => haloRing(painter, spot, painter.palette.queue)),
  current: each((painter, spot) => haloRing(painter, spot, painter.palette.ink)),
  taken: each((painter, spot) => haloRing(painter, spot, painter.palette.good)),
  refused(painter, spots, board) {
    for (const spot of spots) cross(painter, spot, board);
  },
  read: each((painter, spot, board) => pointer(painter, spot, board, "read", painter.palette.queue)),
  write: (painter, [spot], board) =>
    pointer(painter, { ...spot, row: Math.max(spot.row, -0.7) }, board, "write", painter.palette.accent),
  carry: (painter, [from, to]) => arrow(painter, from, to),
};

const numberInQueue = each((painter, spot, _, index) => painter.badge(spot, index + 1, true));

/** The queue's numbers come last, since another ring on the same cell would cover them. @type {(painter: Painter, highlights: Highlight[], board: Board) => void} */
function paintHighlights(painter, highlights, board) {
  for (const { role, spots } of highlights) PAINTS[role](painter, spots, board);
  for (const { role, spots } of highlights) if (role === "queued") numberInQueue(painter, spots, board);
}

/** A ring that shows on a tile of any colour. @type {(painter: Painter, spot: Spot, colour: string) => void} */
function haloRing(painter, spot, colour) {
  painter.ring(spot, painter.palette.page, 0.2, 0.07);
  painter.ring(spot, colour, 0.11, 0.06);
}

/**
 * At a corner, so that the cell can still be read. A place outside the board is crossed on the board's edge.
 * @type {(painter: Painter, spot: Spot, board: Board) => void}
 */
function cross(painter, spot, { width, height }) {
  const within = (/** @type {number} */ at, /** @type {number} */ size) => Math.max(-0.28, Math.min(at, size - 0.72));
  const isInside = within(spot.row, height) === spot.row && within(spot.col, width) === spot.col;
  const shift = isInside ? 0.26 : 0;
  const at = { row: within(spot.row, height) - shift, col: within(spot.col, width) + shift };
  if (isInside) painter.ring(spot, painter.palette.bad, 0.05);
  painter.box([at.row + 0.28, at.col + 0.28, 0.44, 0.44], painter.palette.bad, 1, 0.22);
  painter.label("×", { ...at, row: at.row - 0.04 }, painter.palette.page, 0.46);
}

/**
 * A ring with a variable's name beside it. `read` takes the upper half of the row and `write` the lower, so both fit.
 * @type {(painter: Painter, spot: Spot, board: Board, name: string, colour: string) => void}
 */
function pointer(painter, spot, board, name, colour) {
  const { ctx, view, palette } = painter;
  const isWrite = name === "write";
  painter.ring(spot, colour, 0.1, isWrite ? 0.04 : 0.15);
  if (board.width < 2) return;
  const size = Math.max(view.cell * 0.3, 10 * Math.min(devicePixelRatio, view.cell / 16));
  ctx.font = `700 ${size}px ${FONT}`;
  const width = ctx.measureText(name).width + size * 0.7;
  const height = size * 1.35;
  const left = spot.col < board.width / 2 ? painter.left(spot.col + 1) : painter.left(spot.col) - width;
  const wantedTop = painter.top(spot.row + 0.5) - (isWrite ? 0 : height);
  const top = Math.min(Math.max(wantedTop, painter.top(0)), painter.top(board.height) - height);
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(left, top, width, height, size * 0.3);
  ctx.fill();
  Object.assign(ctx, { fillStyle: palette.page, textAlign: "center", textBaseline: "alphabetic" });
  ctx.fillText(name, left + width / 2, top + size);
}

/** @type {(painter: Painter, from: Spot, to: Spot) => void} */
function arrow({ ctx, view, left, top, palette }, from, to) {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const length = (Math.hypot(down, right) - 0.3) * view.cell;
  if (length <= 0) return;
  const head = 0.2 * view.cell;
  ctx.save();
  ctx.translate(left(from.col + 0.5), top(from.row + 0.5));
  ctx.rotate(Math.atan2(down, right));
  const shape = new Path2D(`M${head} 0H${length}m${-head} ${-head}l${head} ${head}l${-head} ${head}`);
  // A halo first, so that it shows on a tile of any colour.
  Object.assign(ctx, { strokeStyle: palette.page, lineWidth: 0.17 * view.cell, lineCap: "round", lineJoin: "round" });
  ctx.stroke(shape);
  Object.assign(ctx, { strokeStyle: palette.ink, lineWidth: 0.08 * view.cell });
  ctx.stroke(shape);
  ctx.restore();
}

/** The roles that say where the program is now, so that a tall board can follow them. */
const IN_FOCUS = ["current", "taken", "read", "write", "window", "swept"];

/**
 * @param {Board} board
 * @param {Highlight[]} highlights
 * @param {Tile[]} queue A brick that waits in it is no longer on the board.
 * @returns {Picture}
 */
export function pictureOf(board, highlights, queue = []) {
  const focus = IN_FOCUS.flatMap(
    (role) => highlights.find((highlight) => highlight.role === role)?.spots.slice(-1) ?? [],
  );
  return {
    board,
    marks: [],
    focus: focus.filter(({ row }) => row >= 0).slice(0, 1),
    paintOver(painter) {
      for (const tile of queue) if (!valueAt(board, tile)) painter.tile(tile, 0.55);
      paintHighlights(painter, highlights, board);
    },
  };
}

/** A role's mark on one grey cell. @param {Role} role */
function sample(role) {
  const cell = Math.round(SAMPLE_SIDE * devicePixelRatio);
  const ctx = newContext(cell, cell);
  const inset = Math.round(cell * 0.08);
  const view = { x: inset, y: inset, cell: cell - 2 * inset, firstRow: 0, endRow: 1 };
  const painter = new Painter(ctx, view, visit.puzzle);
  painter.box([0, 0, 1, 1], painter.palette.stone);
  const spots = role === "carry" ? [-0.6, 0.6].map((col) => ({ row: 0, col })) : [{ row: 0, col: 0 }];
  paintHighlights(painter, [{ role, spots }], { width: 1, height: 1, cells: [1] });
  ctx.canvas.style.width = `${SAMPLE_SIDE}px`;
  return ctx.canvas;
}

/** @type {(roles: () => Role[], names: Partial<Record<Role, string>>) => HTMLElement} */
export const legend = (roles, names) =>
  region(
    h("ul", { class: "row faint legend", "aria-label": say.legend }),
    () => [roles().join(), state.isDark],
    () => roles().map((role) => h("li", { class: "bar" }, sample(role), names[role])),
  );
