// Build's queue, under the board: each half of a pair is painted by a tap, like a cell.

import { button, smallButton } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { visit } from "../app/visit.js";
import { chip } from "../board/chip.js";
import { valueName } from "../board/sentences.js";
import { dropOf, gameOf, infoOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { brush } from "./brush.js";
import { groupRules, replacePiece } from "./editor.js";
import { say } from "./words.js";

/** @import { Piece } from "../engine/engine.js" */

/** The halves of a pair, by index. The child is drawn above the axis. */
const AXIS = 0;
const CHILD = 1;

const queue = () => groupRules().queue;
const colours = () => infoOf(visit.puzzle).colours;

export function queueEditor() {
  const pieces = region(
    h("div", { class: "queue editable", role: "group", "aria-label": words.board.queue }),
    () => [JSON.stringify(queue())],
    () => queue().map(pieceView),
  );
  function addPair() {
    const colour = colours().includes(brush()) ? brush() : colours()[0];
    replacePiece(queue().length, { pair: [colour, colour] });
    requestAnimationFrame(() => (pieces.scrollLeft = pieces.scrollWidth));
  }
  const add = smallButton(say.addPair, addPair, { repeats: true });
  return h("div", { class: "bar queue-editor" }, pieces, add);
}

/** @type {(piece: Piece, index: number) => HTMLElement} */
function pieceView(piece, index) {
  const game = gameOf(visit.puzzle);
  /** @type {(value: number, half: number, label: string) => HTMLElement} */
  const tile = (value, half, label) =>
    button(chip(game, value), () => paintPiece(index, half), { "aria-label": label, title: label, repeats: true });
  if (!("pair" in piece)) {
    const { value, counts } = dropOf(game, piece);
    return h("span", {}, tile(value, AXIS, words.board.garbageDrop(counts)));
  }
  const halves = [CHILD, AXIS].map((half) => {
    const colour = piece.pair[half];
    return tile(colour, half, `${say.half(index + 1, half)}: ${valueName(visit.puzzle, colour)}`);
  });
  return h("span", {}, halves);
}

/** @type {(index: number, half: number) => void} */
function paintPiece(index, half) {
  const piece = queue()[index];
  if (brush() === 0) return replacePiece(index);
  if ("garbage" in piece) return replacePiece(index, { hard: piece.garbage });
  if ("hard" in piece) return replacePiece(index, { garbage: piece.hard });
  // A tap that would change nothing goes on to the next colour.
  const next = colours()[(colours().indexOf(piece.pair[half]) + 1) % colours().length];
  const colour = colours().includes(brush()) && brush() !== piece.pair[half] ? brush() : next;
  replacePiece(index, { pair: half === AXIS ? [colour, piece.pair[CHILD]] : [piece.pair[AXIS], colour] });
}
