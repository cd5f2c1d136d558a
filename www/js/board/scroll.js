// Scrolling a large board: to the cells that matter, and with a miniature of the whole.

import { h } from "../app/dom.js";
import { state } from "../app/state.js";
import { reducedMotion } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { gameOf } from "../engine/puzzle.js";
import { paletteFor } from "./palette.js";
import { bitmapOf } from "./sprites.js";

/** @import { Board, Cell } from "../engine/engine.js" */
/** @import { Layout } from "./layout.js" */

/**
 * Does nothing if they are all in sight. If they cannot all be, the first one is brought in.
 * @type {(viewport: HTMLElement, layout: Layout, cells: Cell[], isSmooth: boolean) => void}
 */
export function scrollToCells(viewport, { cell, ratio, shown, header, gutter }, cells, isSmooth) {
  if (cells.length === 0) return;

  /** @type {(axis: keyof Cell, scrolled: number, span: number) => number} `span` is in device pixels, the rest in CSS pixels. */
  function scrollAlong(axis, scrolled, span) {
    const starts = cells.map((at) => at[axis] * cell);
    // There may be too many cells to spread as arguments.
    const low = starts.reduce((a, b) => Math.min(a, b));
    const high = starts.reduce((a, b) => Math.max(a, b)) + cell;
    const edge = scrolled * ratio;
    const isInSight = (/** @type {number} */ start) => start >= edge - 1 && start + cell <= edge + span + 1;
    if (high - low > span) return starts.some(isInSight) ? scrolled : (starts[0] - span / 2) / ratio;
    return starts.every(isInSight) ? scrolled : (low + high - span) / 2 / ratio;
  }

  viewport.scrollTo({
    top: scrollAlong("row", viewport.scrollTop, shown.height - header),
    left: scrollAlong("col", viewport.scrollLeft, shown.width - gutter),
    behavior: isSmooth && !reducedMotion.matches ? "smooth" : "instant",
  });
}

/** The whole of a tall board in miniature, with a frame around the part in sight. @param {HTMLElement} viewport */
export function overview(viewport) {
  /** @param {PointerEvent} event */
  function drag(event) {
    if (event.buttons !== 1) return;
    canvas.setPointerCapture(event.pointerId);
    viewport.scrollTop = (event.offsetY / canvas.clientHeight) * viewport.scrollHeight - viewport.clientHeight / 2;
  }
  const canvas = h("canvas", { class: "overview", "aria-hidden": true, onpointerdown: drag, onpointermove: drag });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** @param {Board} board */
  function paint(board) {
    const { width, height } = canvas;
    const palette = paletteFor(state.isDark);
    const top = (viewport.scrollTop / viewport.scrollHeight) * height;
    const span = (viewport.clientHeight / viewport.scrollHeight) * height;
    ctx.imageSmoothingEnabled = board.height > height;
    ctx.fillStyle = palette.well;
    ctx.fillRect(0, 0, width, height);
    ctx.drawImage(bitmapOf(gameOf(visit.puzzle), board, palette), 0, 0, width, height);
    Object.assign(ctx, { fillStyle: `${palette.page}80`, strokeStyle: palette.ink, lineWidth: 2 * devicePixelRatio });
    ctx.fillRect(0, 0, width, top);
    ctx.fillRect(0, top + span, width, height);
    ctx.strokeRect(ctx.lineWidth / 2, top + ctx.lineWidth / 2, width - ctx.lineWidth, span - ctx.lineWidth);
  }
  return { canvas, paint };
}
