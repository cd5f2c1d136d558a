// One picture for export: the whole board, its rulers and the step's sentence. A tall board is
// cut into strips that stand side by side, so that nothing is left out.

import { paintLabel, paintRulers } from "../draw/guides.js";
import { FONT, Painter, newContext } from "../draw/painter.js";
import { paintStep } from "../draw/step.js";
import { gameOf, infoOf } from "../state/puzzle.js";

/** @import { Palette } from "../draw/palette.js" */
/** @import { Puzzle } from "../engine/engine.js" */
/** @import { Picture } from "../draw/step.js" */

const ROWS_IN_ONE_STRIP = 30;
const CAPTION_LINES = 2;
/** A note may be this many times too wide, and is narrowed to fit. A longer one is cut. */
const SQUEEZE = 1.3;

export class Sheet {
  /**
   * @param {Puzzle} puzzle
   * @param {Palette} palette
   * @param {{ scale: number, boardArea: number, notes: number, isPair: boolean }} size
   *   Pixels a CSS pixel, about the most pixels for the cells, the lines below the sentence, and whether
   *   there are two boards, which are never cut into strips.
   */
  constructor(puzzle, palette, { scale, boardArea, notes, isPair }) {
    const { width, height } = puzzle.board;
    this.puzzle = puzzle;
    this.palette = palette;
    this.type = 12 * scale;
    this.cell = Math.min(40 * scale, Math.floor(Math.sqrt(boardArea / (width * height * (isPair ? 2 : 1)))));
    this.gutter = Math.round(this.type * (1.5 + 0.65 * `${height - 1}`.length));
    this.stripWidth = this.gutter + width * this.cell;
    const strips =
      height <= ROWS_IN_ONE_STRIP || isPair ? 1 : Math.ceil(Math.sqrt((1.4 * height * this.cell) / this.stripWidth));
    this.rows = Math.ceil(height / strips);
    const boardWidth = (isPair ? 2 : Math.ceil(height / this.rows)) * this.stripWidth + this.gutter;
    const sheetWidth = Math.max(boardWidth, (notes > 0 ? 520 : 380) * scale);
    this.left = Math.floor((sheetWidth - boardWidth) / 2);
    this.top = (isPair ? 4 : 2.5) * this.type;
    this.bottom = this.top + this.rows * this.cell;
    this.ctx = newContext(sheetWidth, this.bottom + (1.5 * (CAPTION_LINES + notes) + 2) * this.type, {
      willReadFrequently: true,
    });
  }

  /**
   * @param {Picture} picture
   * @param {number} t
   * @param {string} sentence
   * @param {string[]} notes
   */
  paint(picture, t, sentence, notes) {
    const { ctx, puzzle, cell, rows } = this;
    ctx.fillStyle = this.palette.page;
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    const strips = Array.from({ length: Math.ceil(puzzle.board.height / rows) }, (_, strip) => strip * rows);
    const parts = picture.beside
      ? [picture, picture.beside].map((shown) => ({ shown, firstRow: 0 }))
      : strips.map((firstRow) => ({ shown: picture, firstRow }));
    parts.forEach(({ shown, firstRow }, place) => {
      const x = this.left + place * this.stripWidth + this.gutter;
      const view = {
        x,
        y: this.top - firstRow * cell,
        cell,
        firstRow,
        endRow: Math.min(firstRow + rows, puzzle.board.height),
      };
      const painter = new Painter(ctx, view, gameOf(puzzle), this.palette);
      paintStep(painter, puzzle, shown, t);
      paintRulers(painter, puzzle.board, {
        size: this.type,
        right: x,
        bottom: this.top,
        firstColumn: infoOf(puzzle).firstColumn,
      });
      paintLabel(painter, shown.label ?? "", puzzle.board, {
        size: 1.2 * this.type,
        bottom: this.top - 1.6 * this.type,
      });
    });
    this.#paintCaption(sentence);
    this.#paintNotes(notes);
  }

  /** @param {string[]} notes */
  #paintNotes(notes) {
    const { ctx, type } = this;
    const room = ctx.canvas.width - 2 * type;
    Object.assign(ctx, { font: `${type}px ui-monospace, Menlo, Consolas, monospace`, textAlign: "left" });
    notes.forEach((note, index) => {
      const fitting = Math.floor((note.length * room * SQUEEZE) / ctx.measureText(note).width);
      const text = fitting < note.length ? `${note.slice(0, fitting - 1)}…` : note;
      ctx.fillStyle = index === 0 ? this.palette.accent : this.palette.softInk;
      ctx.fillText(text, type, this.bottom + type * (1.5 * (CAPTION_LINES + index) + 2), room);
    });
  }

  /** @param {string} sentence */
  #paintCaption(sentence) {
    const { ctx, type } = this;
    const room = ctx.canvas.width - 2 * type;
    Object.assign(ctx, {
      font: `${1.2 * type}px ${FONT}`,
      fillStyle: this.palette.ink,
      textAlign: "center",
      textBaseline: "middle",
    });
    const lines = [""];
    for (const word of sentence.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (ctx.measureText(longer).width > room && lines.length < CAPTION_LINES) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    const first = this.bottom + type * (2.5 - 0.75 * (lines.length - 1));
    lines.forEach((line, index) => ctx.fillText(line, ctx.canvas.width / 2, first + 1.5 * type * index, room));
  }
}
