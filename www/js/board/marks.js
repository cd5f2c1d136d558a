// Drawing the marks that the engine gives for a step, at a time `t` from 0 to 1. Nothing here knows what they mean.

import { memoizeLast } from "../app/memoize.js";
import { isEmpty, kindOf, valueAt } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { offset } from "./painter.js";
import { HUES, withInk } from "./palette.js";
import { AROUND } from "./sprites.js";

/** @import { Board, Cell, Fall, Game, Mark } from "../engine/engine.js" */
/** @import { Box, Painter } from "./painter.js" */
/**
 * @template {Mark["kind"]} Kind
 * @typedef {(painter: Painter, mark: Extract<Mark, { kind: Kind }>, t: number, board: Board, marks: Mark[]) => void} Paint
 */

/** A falling cell has landed by this part of its step. For the rest it squashes and springs back. */
const LANDED = 0.76;
/** A mover stays this many pixels across, however small the cells are. */
const SMALLEST_MOVER = 9;
/** Stands for a motion in which a cell joins no other. */
const ALONE = -1;

/** @type {(t: number, from: number, to: number) => number} How much of the time between `from` and `to` has passed. */
export const during = (t, from, to) => Math.max(0, Math.min(1, (t - from) / (to - from)));

/** The opacity of a highlight, which is fully drawn halfway through its step. */
const fadeIn = (/** @type {number} */ t) => during(t, 0, 0.5);

/** Slow at both ends. */
const eased = (/** @type {number} */ t) => t * t * (3 - 2 * t);

/** @type {(t: number, landed: number) => number} How far a cell is squashed, in cells. */
const squash = (t, landed) => 0.2 * Math.sin(Math.PI * during(t, landed, landed + 1 - LANDED));

/** @type {(from: Cell, to: Cell) => Cell} */
const wayBetween = (from, to) => ({ row: to.row - from.row, col: to.col - from.col });

/** @type {(from: Cell, to: Cell, share: number) => Cell} */
const between = (from, to, share) => offset(from, wayBetween(from, to), share);

/** @type {(at: Cell, way: Cell, size: number) => Cell[]} The three corners of an arrowhead around `at`. */
const arrowhead = (at, way, size) => [
  offset(at, way, -size / 2, size),
  offset(at, way, size / 2),
  offset(at, way, -size / 2, -size),
];

/** @type {(game: Game, board: Board, cell: Cell) => boolean} */
const isHole = (game, board, cell) => kindOf(game, valueAt(board, cell))?.paint === "hole";

/** @type {(corner: Cell, size: number) => Cell[]} */
const square = ({ row, col }, size) =>
  Array.from({ length: size * size }, (_, index) => ({
    row: row + Math.floor(index / size),
    col: col + (index % size),
  }));

/** @type {(fall: Fall) => Cell[]} The lowest first. */
const landingCells = ({ col, row, count, distance }) =>
  Array.from({ length: count }, (_, above) => ({ col, row: row + count - 1 + distance - above }));

/** @type {(mark: Mark) => Cell[]} The cells that a mark is about, as they are after the step. */
export function cellsOf(mark) {
  if (mark.kind === "slide") return [mark.to];
  if (mark.kind === "mover") return [mark.cell];
  if ("tile" in mark) return [mark.tile];
  if ("corner" in mark) return square(mark.corner, mark.size);
  if (mark.kind === "drop") return mark.tiles;
  if (mark.kind === "outline") return mark.minor ? [] : mark.cells;
  if (mark.kind === "rays") return [mark.source];
  return mark.kind === "fall" ? mark.falls.flatMap(landingCells) : [];
}

/** @type {(game: Game, board: Board, marks: Mark[]) => Int16Array} By index, how far a cell falls, ALONE, or 0 if it is still. */
export const motionsOf = memoizeLast((game, board, marks) => {
  const all = new Int16Array(board.cells.length);
  /** @type {(cells: Cell[], motion: number) => void} */
  function set(cells, motion) {
    for (const { row, col } of cells) all[row * board.width + col] = motion;
  }
  for (const mark of marks) {
    if (mark.kind === "fall") for (const fall of mark.falls) set(landingCells(fall), fall.distance);
    else if (["drop", "spin", "appear", "change"].includes(mark.kind)) set(cellsOf(mark), ALONE);
    // A hole is in sight while something rolls towards it.
    else if (mark.kind === "slide" && !isHole(game, board, mark.to)) set([mark.to], ALONE);
  }
  return all;
});

/** @type {(game: Game, board: Board, cell: Cell, moving: ArrayLike<number>) => number} A bit for each neighbour of its colour that moves with it. */
export function joinsOf(game, { cells, width }, { row, col }, moving) {
  const index = row * width + col;
  const paint = kindOf(game, cells[index])?.paint;
  const isJoining = paint === "wall" || (typeof paint === "object" && "colour" in paint);
  if (!isJoining) return 0;
  return AROUND.reduce((joins, step, bit) => {
    const other = index + step.row * width + step.col;
    const isAlike = cells[other] === cells[index] && moving[other] === moving[index];
    return joins | (Number(isAlike && col + step.col >= 0 && col + step.col < width) << bit);
  }, 0);
}

/** @type {(painter: Painter, board: Board, marks: Mark[], t: number) => void} At the end, what moved is in the board. */
export function paintMarks(painter, board, marks, t) {
  paintBlasts(painter, marks, t);
  for (const [kind, paint] of Object.entries(PAINTS)) {
    for (const mark of marks) if (mark.kind === kind) paint(painter, /** @type {never} */ (mark), t, board, marks);
  }
}

/** Every blast is a thin cross on one pale ground, so that each can be followed where they overlap. @type {(painter: Painter, marks: Mark[], t: number) => void} */
function paintBlasts(painter, marks, t) {
  const blasts = marks.flatMap((mark) => (mark.kind === "rays" ? [mark] : []));
  /** @type {(inset: number) => Box[]} */
  const crosses = (inset) =>
    blasts.flatMap(({ source, arms, reach, to }) => {
      const [up, right, down, left] = arms.map((arm) => Math.min(arm, during(t, 0, to) * reach));
      const row = source.row + inset;
      const col = source.col + inset;
      const side = 1 - 2 * inset;
      return /** @type {Box[]} */ ([
        [row - up, col, up + down + side, side],
        [row, col - left, side, left + right + side],
      ]);
    });
  painter.boxes(crosses(0.3), painter.palette.blast, 0.16, 0.2);
  painter.boxes(crosses(0.47), painter.palette.blast, 0.9, 0.03);
}

/** In the order of drawing. @type {{ [Kind in Mark["kind"]]: Paint<Kind> }} */
const PAINTS = {
  change(painter, { tile, was }, t, board, marks) {
    const { game, palette } = painter;
    const isGone = isEmpty(game, tile.value);
    const share = during(t, 0.15, 0.85);
    if (t < 1 && !isEmpty(game, was)) painter.tile({ ...tile, value: was }, isGone ? 1 - share : 1);
    if (t < 1 && !isGone) painter.tile(tile, share);
    // The change stays marked, unless other marks tell of it or most of the board has changed.
    const isMarked = marks[0].kind === "change" && marks.length < board.cells.length / 2;
    if (!isMarked || share < 1) return;
    if (isGone) painter.ghost({ ...tile, value: was });
    else painter.ring(tile, palette.ink, 0.06);
  },

  slide(painter, { tile, to }, t, board) {
    const { row: down, col: right } = wayBetween(tile, to);
    const way = { row: Math.sign(down), col: Math.sign(right) };
    const length = Math.abs(down) + Math.abs(right);
    // The trail is drawn only over empty cells, where it hides no number.
    for (let passed = 0; passed < length * eased(t); passed++) {
      const { row, col } = between(tile, to, passed / length);
      const cell = { row: Math.round(row), col: Math.round(col) };
      if (isEmpty(painter.game, valueAt(board, cell)))
        painter.line(arrowhead(cell, way, 0.16), painter.fillOf(tile), 0.09);
    }
    const sliding = { ...tile, ...between(tile, to, eased(t)) };
    // A tile that has dropped into a hole is left there, small.
    if (isHole(painter.game, board, to)) painter.tile(sliding, 1, 1 - 0.45 * during(t, 0.8, 1));
    else if (t < 1) painter.tile(sliding);
  },

  tint: (painter, { cells, hue }, t) => painter.shade(cells, HUES[hue], 0.24 * fadeIn(t)),

  // An arrowhead on each border that the path crosses, where it hides no number.
  arrow(painter, { path }, t) {
    const hops = Math.ceil((path.length - 1) * during(t, 0, 0.5));
    for (let hop = 0; hop < hops; hop++) {
      const [from, to] = [path[hop], path[hop + 1]];
      const head = arrowhead(between(from, to, 0.5), wayBetween(from, to), 0.17);
      painter.line(head, painter.palette.page, 0.17);
      painter.line(head, painter.palette.accent, 0.085);
    }
  },

  mover(painter, { cell, hue, heading, trail, solid, number, travelled }, t) {
    const way = [cell, ...trail];
    const behind = travelled * (1 - eased(t));
    const next = Math.floor(behind);
    const now = between(way[next], way[next + 1] ?? way[next], behind - next);
    const { fill, ink } = withInk(HUES[hue]);
    painter.faded(solid ? 1 : 0.55, () => painter.line([now, ...way.slice(next + 1)], fill, solid ? 0.62 : 0.14));

    const side = Math.max(0.84, SMALLEST_MOVER / painter.view.cell);
    painter.disc(now, side * 1.12, painter.palette.ink);
    painter.disc(now, side, fill);
    if (heading !== null) painter.line(arrowhead(now, AROUND[2 * heading], 0.24 * side), ink, 0.12 * side);
    if (number !== null) painter.label(`${number}`, now, ink, 0.5);
  },

  rays(painter, { source }) {
    painter.disc(source, 0.74, painter.palette.blast);
    if (painter.sees(source.row)) painter.label(`${source.value}`, source, "#24212b", 0.46);
  },

  vanish(painter, { tile, from, to, lit }, t) {
    const gone = during(t, from, to);
    if (!painter.sees(tile.row)) return;
    if (gone > 0.4) painter.ghost(tile, lit);
    // It swells, and then bursts into sparks.
    painter.tile(tile, 1, 1 + 1.3 * gone - 3.2 * gone * gone);
    const flown = during(gone, 0.35, 1);
    if (flown === 0 || flown === 1) return;
    const far = 0.2 + 0.45 * Math.sqrt(flown);
    const diagonals = AROUND.filter((_, index) => index % 2);
    for (const way of diagonals) painter.disc(offset(tile, way, far), 0.22 * (1 - flown), painter.fillOf(tile));
  },

  appear(painter, { tile, from, to, order }, t) {
    const grown = during(t, from, to);
    if (t < 1) painter.tile(tile, 1, grown);
    if (order && grown > 0.5) painter.badge(tile, order, true);
  },

  marble(painter, { col, row, to }, t) {
    const start = painter.view.firstRow - 1;
    const now = start + (Math.max(row - 0.75, -0.2) - start) * during(t, 0, to) ** 2;
    if (now > start) painter.box([start, col + 0.42, now - start + 0.5, 0.16], painter.palette.ink, 0.14, 0.08);
    painter.marble({ row: now, col });
  },

  drop(painter, { tiles }, t) {
    if (t === 1) return painter.outline(tiles, painter.palette.ink, 0.06);
    const lowest = tiles.reduce((row, tile) => Math.max(row, tile.row), 0);
    const rise = Math.max(0, lowest + 1 - painter.view.firstRow) * (1 - during(t, 0, LANDED) ** 2);
    for (const tile of tiles)
      painter.squashed(tile.row + 1, squash(t, LANDED), () => painter.tile({ ...tile, row: tile.row - rise }));
  },

  fall(painter, { falls }, t, board, marks) {
    // Everything gathers speed alike, so a short fall ends first.
    const longest = falls.reduce((most, { distance }) => Math.max(most, distance), 0);
    const dropped = longest * during(t, 0, LANDED) ** 2;
    const lowestFirst = [...falls].sort((a, b) => b.row - a.row);
    const highestByColumn = new Map(lowestFirst.map((fall) => [fall.col, fall]));
    const highest = [...highestByColumn.values()];
    /** @type {Box[]} */
    const trails = highest.map(({ col, row, distance }) => [row, col + 0.36, Math.min(distance, dropped), 0.28]);
    painter.boxes(trails, painter.palette.ink, 0.09, 0.14);
    for (const { col, row, count, distance } of t < 1 ? falls : []) {
      const share = squash(t, LANDED * Math.sqrt(distance / longest)) / count;
      painter.squashed(row + count + distance, share, () => {
        for (let from = row; from < row + count; from++) {
          const end = { row: from + distance, col };
          const now = from + Math.min(distance, dropped);
          if (!painter.sees(now)) continue;
          const joins = joinsOf(painter.game, board, end, motionsOf(painter.game, board, marks));
          painter.tile({ row: now, col, value: valueAt(board, end) }, 1, 1, joins);
        }
      });
    }
  },

  spin(painter, { corner, size, degrees }, t, board) {
    const angle = ((degrees * Math.PI) / 180) * (eased(t) - 1);
    // The square shrinks as it turns, so that its corners stay within its own place.
    const scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const turnedDown = { row: Math.cos(angle) * scale, col: -Math.sin(angle) * scale };
    const centre = { row: corner.row + (size - 1) / 2, col: corner.col + (size - 1) / 2 };
    painter.box([corner.row, corner.col, size, size], painter.palette.well, t < 1 ? 1 : 0);
    for (const cell of t < 1 ? square(corner, size) : []) {
      const place = offset(centre, turnedDown, cell.row - centre.row, centre.col - cell.col);
      const value = valueAt(board, cell);
      if (value) painter.tile({ ...place, value }, 1, scale ** 1.5);
    }
    if (size < board.width) painter.ring(corner, painter.palette.ink, 0.06, 0.03, size);
  },

  prop(painter, { cell }, t) {
    painter.box([cell.row - 0.06, cell.col + 0.02, 0.16, 0.96], painter.palette.blast, fadeIn(t), 0.08);
  },

  frame(painter, { corner, size, lane }, t) {
    painter.faded(fadeIn(t), () => painter.ring(corner, painter.palette.ink, 0.055, 0.03 + 0.065 * lane, size));
  },

  outline(painter, { cells, minor }, t) {
    const { ink, softInk } = painter.palette;
    painter.faded(fadeIn(t), () => painter.outline(cells, minor ? softInk : ink, minor ? 0.03 : 0.1));
  },

  badge(painter, { cell, number, minor }, t) {
    if (fadeIn(t) === 1) painter.badge(cell, number, minor);
  },

  chain(painter, { cell, rounds }, t, { width }) {
    const shown = during(t, 0.3, 0.8);
    if (shown === 0 || !painter.sees(cell.row)) return;
    const text = words.board.chain(rounds);
    // It grows with the chain, and springs a little past its size.
    const wanted = Math.max(0.36 + 0.03 * Math.min(rounds, 10), 12 / painter.view.cell) * shown * (2.4 - 1.4 * shown);
    const size = Math.min(wanted, width / (0.62 * text.length + 1));
    const across = size * (0.62 * text.length + 1);
    const height = size * 1.6;
    const left = Math.max(0, Math.min(cell.col + 0.5 - across / 2, width - across));
    const top = Math.max(painter.view.firstRow, cell.row - height / 2);
    painter.tag(text, [top, left, height, across], { fill: painter.palette.accent, ink: painter.palette.page }, size);
  },
};
