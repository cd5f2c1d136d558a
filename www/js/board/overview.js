// The whole of a tall board in miniature, with a frame around the part in sight.

import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { gameOf } from "../engine/puzzle.js";
import { bitmapOf, newContext } from "./sprites.js";
import { OVERVIEW_WIDTH } from "./layout.js";
import { paletteFor } from "./palette.js";

/** @import { Board } from "../engine/engine.js" */
/** @import { Layout } from "./layout.js" */

/** @param {HTMLElement} viewport */
export function overview(viewport) {
  const ctx = newContext(1, 1);
  const { canvas } = ctx;

  canvas.className = "overview";
  canvas.setAttribute("aria-hidden", "true");
  /** @param {PointerEvent} event */
  function scrollToPointer(event) {
    if (event.buttons !== 1) return;
    canvas.setPointerCapture(event.pointerId);
    viewport.scrollTop = (event.offsetY / canvas.clientHeight) * viewport.scrollHeight - viewport.clientHeight / 2;
  }
  canvas.onpointerdown = scrollToPointer;
  canvas.onpointermove = scrollToPointer;

  return {
    canvas,

    /** @param {Layout} layout */
    resize({ isTall, shown, ratio }) {
      Object.assign(canvas, { hidden: !isTall, width: Math.round(OVERVIEW_WIDTH * ratio), height: shown.height });
      Object.assign(canvas.style, { width: `${OVERVIEW_WIDTH}px`, height: `${shown.height / ratio}px` });
    },

    /** @param {Board} board */
    paint(board) {
      if (canvas.hidden) return;
      const { width, height } = canvas;
      const palette = paletteFor(state.isDark);
      const { page, ink, well } = palette;
      const top = (viewport.scrollTop / viewport.scrollHeight) * height;
      const span = (viewport.clientHeight / viewport.scrollHeight) * height;
      ctx.imageSmoothingEnabled = board.height > height;
      ctx.fillStyle = well;
      ctx.fillRect(0, 0, width, height);
      ctx.drawImage(bitmapOf(gameOf(visit.puzzle), board, palette), 0, 0, width, height);
      Object.assign(ctx, { fillStyle: `${page}80`, strokeStyle: ink, lineWidth: 2 * devicePixelRatio });
      ctx.fillRect(0, 0, width, top);
      ctx.fillRect(0, top + span, width, height);
      ctx.strokeRect(ctx.lineWidth / 2, top + ctx.lineWidth / 2, width - ctx.lineWidth, span - ctx.lineWidth);
    },
  };
}
