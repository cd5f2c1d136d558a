// Small boards side by side, with the cells that differ ringed.

import { follow, h } from "../../app/dom.js";
import { state } from "../../app/state.js";
import { smallBoard } from "../../board/small-board.js";
import { bare } from "../../board/step.js";
import { replay, unwrap } from "../../engine/engine.js";
import { abridged, place } from "../../locales/helpers/format.js";
import { say } from "./words.js";

/** @import { Board, Cell, Puzzle, WrongCase } from "../../../pkg/engine.js" */
/** @import { Painter } from "../../board/painter.js" */
/** @import { Picture } from "../../board/step.js" */

const BOARD_ROOM = { width: 210, height: 160 };
/** With more rows or columns, a cell would be too small to make out. */
const LONGEST_SIDE = 50;

/** @type {(puzzle: Puzzle, captioned: [caption: string, picture: Picture][], ringed: Cell[]) => HTMLElement} */
export function boardPair(puzzle, captioned, ringed) {
  const boards = captioned.map(([, { board }]) => board);
  const label = ringed.length > 0 ? say.boardWithRings(abridged(ringed.map(place), " ")) : null;

  /** @param {Painter} painter */
  function ringCells(painter) {
    for (const cell of ringed) painter.ring(cell, painter.palette.bad, 0.1);
  }
  const figures = captioned.map(([caption, picture]) => {
    const { canvas, paint } = smallBoard(puzzle, BOARD_ROOM, boards);
    follow(
      () => state.isDark,
      () => paint({ ...picture, paintOver: ringCells }),
    );
    const image = h("div", { role: "img", "aria-label": label ?? caption }, canvas);
    return h("figure", {}, h("figcaption", { class: "soft" }, caption), image);
  });
  return h("div", { class: "board-pair" }, figures);
}

/** Both answers if they are boards, and otherwise the right run's first and last board. @param {WrongCase} wrong */
export function boardsOfCase({ puzzle, moves, expected, found, differing }) {
  if (Math.max(puzzle.board.width, puzzle.board.height) > LONGEST_SIDE) return null;
  /** @type {(caption: string, picture: Picture, end: Picture) => HTMLElement} */
  const besideEnd = (caption, picture, end) =>
    boardPair(
      puzzle,
      [
        [caption, picture],
        [say.rightEnd, end],
      ],
      differing,
    );
  if (expected.kind === "board" && found.kind === "board")
    return besideEnd(say.printedBoard, bare(found.board), bare(expected.board));

  const played = unwrap(replay(puzzle, moves));
  const [start, end] = [0, played.length - 1].map((step) =>
    bare(/** @type {Board} */ (played.boardAt(step)), played.marks(step)),
  );
  played.free();
  return besideEnd(say.inputBoard, start, end);
}
