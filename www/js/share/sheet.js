// One picture for export: the whole board, its rulers and the step's sentence. A tall board is
// cut into strips that stand side by side, so that nothing is left out.

import { state } from "../app/state.js";
import { Painter } from "../board/painter.js";
import { paletteFor } from "../board/palette.js";
import { paintRulers } from "../board/rulers.js";
import { FONT, cellThatFits, newContext } from "../board/sprites.js";
import { paintStep } from "../board/step.js";
import { infoOf } from "../engine/puzzle.js";

/** @import { Frame } from "../board/mode.js" */
/** @import { Picture } from "../board/step.js" */

const ROWS_IN_ONE_STRIP = 30;
/** A board that is cut comes out about this much wider than high. */
const ASPECT_RATIO = 1.4;
const FEWEST_CAPTION_LINES = 2;
const MOST_NOTE_LINES = 4;
/** In characters: more than those lines can hold. */
const LONGEST_NOTE = 2000;
// As multiples of the rulers' font size.
const CAPTION_SIZE = 1.2;
const LINE_HEIGHT = 1.5;

/** @type {(picture: Picture) => Picture[]} */
const sideBySide = (picture) => [picture, ...(picture.beside ? sideBySide(picture.beside) : [])];

/**
 * Gives a canvas, and the function that paints a frame on it.
 * @param {import("../engine/engine.js").Puzzle} puzzle
 * @param {{ scale: number, boardArea: number, isBare?: boolean }} size
 *   Pixels a CSS pixel, about the most pixels for the cells, and whether there is nothing but the cells.
 * @param {Frame} like A frame with as many boards and notes as all have. Several boards are never cut into strips.
 */
export function newSheet(puzzle, { scale, boardArea, isBare = false }, like) {
  const { width, height } = puzzle.board;
  const boards = sideBySide(like.picture).length;
  const palette = { ...paletteFor(state.isDark), ...(isBare && { well: "#0000", dot: "#0000" }) };
  const fontSize = 12 * scale;
  const cell = Math.min(40 * scale, cellThatFits(Math.sqrt(boardArea / (width * height * boards))));
  const gutter = Math.round(fontSize * (1.5 + 0.65 * `${height - 1}`.length));
  const stripWidth = gutter + width * cell;
  const isCut = height > Math.max(ROWS_IN_ONE_STRIP, 2 * width) && boards === 1;
  const wantedStrips = isCut ? Math.ceil(Math.sqrt((ASPECT_RATIO * height * cell) / stripWidth)) : 1;
  const rows = Math.ceil(height / wantedStrips);
  const firstRows = Array.from({ length: Math.ceil(height / rows) }, (_, strip) => strip * rows);

  const cellsWidth = boards * firstRows.length * stripWidth - gutter;
  const textWidth = (like.notes.length > 0 ? 520 : 380) * scale;
  const left = isBare ? 0 : Math.max(gutter, Math.floor((textWidth - cellsWidth) / 2));
  const headroom = (boards > 1 ? 4 : 2.5) * fontSize;
  const top = isBare ? 0 : headroom;
  const bottom = top + rows * cell;
  const ctx = newContext(Math.ceil(cellsWidth + 2 * left), 1, { willReadFrequently: true });
  const text = textBelow(ctx, bottom, fontSize, like);
  ctx.canvas.height = Math.ceil(bottom + (isBare ? 0 : text.height));

  /** @type {(frame: Frame, t: number) => void} */
  function paint(frame, t) {
    ctx.fillStyle = palette.page;
    if (!isBare) ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    const strips = sideBySide(frame.picture).flatMap((picture) => firstRows.map((firstRow) => ({ picture, firstRow })));
    for (const [index, { picture, firstRow }] of strips.entries()) {
      const x = left + index * stripWidth;
      const view = { x, y: top - firstRow * cell, cell, firstRow, endRow: Math.min(firstRow + rows, height) };
      const painter = new Painter(ctx, view, puzzle, palette);
      paintStep(painter, picture, t);
      if (isBare) continue;
      // A lesson speaks of a program's indices, whatever the moves call their columns.
      const firstColumn = picture.paintOver ? 0 : infoOf(puzzle).firstColumn;
      paintRulers(painter, { size: fontSize, right: x, bottom: top, firstColumn, label: picture.label });
    }
    if (!isBare) text.paint(frame, palette);
  }
  return { ctx, paint };
}

/**
 * A frame's sentence and notes. A GIF has one size, so each gets the lines that it needs in the frame `like`.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} top
 * @param {number} fontSize
 * @param {Frame} like
 */
function textBelow(ctx, top, fontSize, like) {
  /** Leaves the font set. @type {(text: string, font: string) => string[]} */
  function linesOf(text, font) {
    ctx.font = font;
    return wrap(text, (line) => ctx.measureText(line).width <= ctx.canvas.width - 2 * fontSize);
  }
  const linesOfCaption = (/** @type {string} */ text, shrink = 1) =>
    linesOf(text, `${CAPTION_SIZE * fontSize * shrink}px ${FONT}`);
  const linesOfNote = (/** @type {string} */ text) =>
    linesOf(text.slice(0, LONGEST_NOTE), `${fontSize}px ui-monospace, Menlo, Consolas, monospace`);
  const pitch = LINE_HEIGHT * fontSize;
  const captionRoom = Math.max(FEWEST_CAPTION_LINES, linesOfCaption(like.sentence).length);
  const noteRooms = like.notes.map((note) => Math.min(linesOfNote(note).length, MOST_NOTE_LINES));

  /** A longer sentence gets smaller type, and a longer note is cut. @type {(frame: Frame, palette: Painter["palette"]) => void} */
  function paint({ sentence, notes }, palette) {
    let shrink = 1;
    while (linesOfCaption(sentence, shrink).length * shrink > captionRoom) shrink *= 0.9;
    const caption = linesOfCaption(sentence, shrink);
    const middle = top + fontSize + (pitch * captionRoom) / 2;
    Object.assign(ctx, { fillStyle: palette.ink, textAlign: "center", textBaseline: "middle" });
    for (const [index, line] of caption.entries())
      ctx.fillText(line, ctx.canvas.width / 2, middle + pitch * shrink * (index - (caption.length - 1) / 2));

    let y = top + 2 * fontSize + pitch * captionRoom;
    for (const [index, room] of noteRooms.entries()) {
      const lines = linesOfNote(notes[index]);
      if (lines.length > room) lines[room - 1] += "…";
      Object.assign(ctx, { fillStyle: index === 0 ? palette.accent : palette.softInk, textAlign: "left" });
      for (const [row, line] of lines.slice(0, room).entries()) ctx.fillText(line, fontSize, y + pitch * row);
      y += pitch * room;
    }
  }
  return { height: pitch * noteRooms.reduce((sum, room) => sum + room, captionRoom) + 2 * fontSize, paint };
}

/**
 * A canvas does not wrap text. This breaks at spaces, and inside a word only if that is too wide by itself.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
export function wrap(text, fits) {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trimEnd()) ? [word] : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
