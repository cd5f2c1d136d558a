// One picture for export: the whole board, its rulers and the step's sentence. A tall board is
// cut into strips that stand side by side, so that nothing is left out.

import { FONT, cellThatFits, newContext } from "../board/sprites.js";
import { paintLabel, paintRulers } from "../board/guides.js";
import { Painter } from "../board/painter.js";
import { paintStep } from "../board/step.js";
import { infoOf } from "../engine/puzzle.js";
import { wrap } from "./wrap.js";

/** @import { Palette } from "../board/palette.js" */
/** @import { Puzzle } from "../engine/engine.js" */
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

export class Sheet {
  /**
   * @param {Puzzle} puzzle
   * @param {Palette} palette
   * @param {{ scale: number, boardArea: number, isBare?: boolean }} size
   *   Pixels a CSS pixel, about the most pixels for the cells, and whether there is nothing but the cells.
   * @param {Frame} like A frame with as many boards and notes as all have, whose text sets the height. Several boards are never cut into strips.
   */
  constructor(puzzle, palette, { scale, boardArea, isBare = false }, like) {
    const { width, height } = puzzle.board;
    const boards = sideBySide(like.picture).length;
    const notes = like.notes.length;
    this.puzzle = puzzle;
    this.isBare = isBare;
    this.palette = isBare ? { ...palette, well: "#0000", dot: "#0000" } : palette;
    this.fontSize = 12 * scale;
    this.cell = Math.min(40 * scale, cellThatFits(Math.sqrt(boardArea / (width * height * boards))));
    this.gutter = Math.round(this.fontSize * (1.5 + 0.65 * `${height - 1}`.length));
    this.stripWidth = this.gutter + width * this.cell;
    const isCut = height > Math.max(ROWS_IN_ONE_STRIP, 2 * width) && boards === 1;
    const strips = isCut ? Math.ceil(Math.sqrt((ASPECT_RATIO * height * this.cell) / this.stripWidth)) : 1;
    this.rows = Math.ceil(height / strips);

    const cellsWidth = boards * Math.ceil(height / this.rows) * this.stripWidth - this.gutter;
    const margin = { side: 0, above: 0 };
    if (!isBare) {
      const textWidth = (notes > 0 ? 520 : 380) * scale;
      margin.side = Math.max(this.gutter, Math.floor((textWidth - cellsWidth) / 2));
      margin.above = (boards > 1 ? 4 : 2.5) * this.fontSize;
    }
    this.left = margin.side;
    this.top = margin.above;
    this.bottom = this.top + this.rows * this.cell;
    this.ctx = newContext(Math.ceil(cellsWidth + 2 * margin.side), 1, { willReadFrequently: true });

    const caption = this.#linesOf(like.sentence, `${CAPTION_SIZE * this.fontSize}px ${FONT}`);
    this.captionLines = Math.max(FEWEST_CAPTION_LINES, caption.length);
    this.noteLines = like.notes.map((note) => Math.min(this.#linesOfNote(note).length, MOST_NOTE_LINES));
    const lines = this.noteLines.reduce((sum, count) => sum + count, this.captionLines);
    this.ctx.canvas.height = Math.ceil(this.bottom + (isBare ? 0 : (LINE_HEIGHT * lines + 2) * this.fontSize));
  }

  /** @type {(frame: Frame, t: number) => void} */
  paint({ picture, sentence, notes }, t) {
    const { ctx, puzzle, cell, rows, fontSize, top, isBare } = this;
    const { board } = puzzle;
    ctx.fillStyle = this.palette.page;
    if (!isBare) ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    const strips = Array.from({ length: Math.ceil(board.height / rows) }, (_, strip) => strip * rows);
    const columns = sideBySide(picture).flatMap((shown) => strips.map((firstRow) => ({ shown, firstRow })));
    for (const [index, { shown, firstRow }] of columns.entries()) {
      const x = this.left + index * this.stripWidth;
      const view = { x, y: top - firstRow * cell, cell, firstRow, endRow: Math.min(firstRow + rows, board.height) };
      const painter = new Painter(ctx, view, puzzle, this.palette);
      paintStep(painter, shown, t);
      if (isBare) continue;
      // A lesson speaks of a program's indices, whatever the moves call their columns.
      const firstColumn = shown.paintOver ? 0 : infoOf(puzzle).firstColumn;
      paintRulers(painter, board, { size: fontSize, right: x, bottom: top, firstColumn });
      paintLabel(painter, shown.label ?? "", board, { size: 1.2 * fontSize, bottom: top - 1.6 * fontSize });
    }
    if (isBare) return;
    this.#paintCaption(sentence);
    this.#paintNotes(notes);
  }

  /** @type {(text: string, font: string) => string[]} Leaves the font set. */
  #linesOf(text, font) {
    const { ctx } = this;
    ctx.font = font;
    return wrap(text, (line) => ctx.measureText(line).width <= ctx.canvas.width - 2 * this.fontSize);
  }

  /** @param {string} note */
  #linesOfNote(note) {
    return this.#linesOf(note.slice(0, LONGEST_NOTE), `${this.fontSize}px ui-monospace, Menlo, Consolas, monospace`);
  }

  /** @param {string[]} notes */
  #paintNotes(notes) {
    const { ctx, fontSize } = this;
    ctx.textAlign = "left";
    let row = this.captionLines;
    for (const [index, note] of notes.entries()) {
      const lines = this.#linesOfNote(note);
      const room = this.noteLines[index];
      if (lines.length > room) lines[room - 1] = `${lines[room - 1]}…`;
      ctx.fillStyle = index === 0 ? this.palette.accent : this.palette.softInk;
      for (const [offset, line] of lines.slice(0, room).entries())
        ctx.fillText(line, fontSize, this.bottom + fontSize * (LINE_HEIGHT * (row + offset) + 2));
      row += room;
    }
  }

  /** @param {string} sentence */
  #paintCaption(sentence) {
    const { ctx, fontSize, captionLines } = this;
    // A GIF has one size, so a later sentence that needs more lines than the first gets smaller type.
    let shrink = 1;
    const linesNow = () => this.#linesOf(sentence, `${CAPTION_SIZE * fontSize * shrink}px ${FONT}`);
    while (linesNow().length * shrink > captionLines) shrink *= 0.9;
    const lines = linesNow();
    const pitch = LINE_HEIGHT * fontSize * shrink;
    const middle = this.bottom + fontSize * (1 + (LINE_HEIGHT * captionLines) / 2);
    Object.assign(ctx, { fillStyle: this.palette.ink, textAlign: "center", textBaseline: "middle" });
    for (const [index, line] of lines.entries())
      ctx.fillText(line, ctx.canvas.width / 2, middle + pitch * (index - (lines.length - 1) / 2));
  }
}
