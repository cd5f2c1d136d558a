// What is on the screen's canvas: the step or the mode's picture, the pointer and the rulers.

import { state } from "../app/state.js";
import { isAtEnd, momentAt, motion } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { infoOf } from "../engine/puzzle.js";
import { PAIR_GAP } from "./layout.js";
import { paintMarks } from "./marks.js";
import { currentMode } from "./mode.js";
import { Painter } from "./painter.js";
import { paintRulers } from "./rulers.js";
import { explanationOnShow } from "./sentences.js";
import { bare, paintStep } from "./step.js";

/** @import { Board } from "../engine/engine.js" */
/** @import { Picture } from "./step.js" */
/** @import { View } from "./painter.js" */
/** @import { Layout } from "./layout.js" */

/** @returns {Picture} */
function pictureOfStep() {
  const moment = momentAt(motion?.index ?? state.cursor);
  return isAtEnd() ? bare(moment.board, moment.marks) : moment;
}

/** @type {(ctx: CanvasRenderingContext2D, layout: Layout, views: View[]) => Board} Gives the board that it has painted. */
export function paintBoard(ctx, { gutter, header, ruler, fontSize, cell, lane }, views) {
  const { puzzle } = visit;
  const { marks, pointed } = state;
  const own = currentMode().picture?.();
  const preview = currentMode().preview?.();
  const picture = own ?? preview ?? pictureOfStep();
  const { board, label, beside } = picture;
  const painters = views.map((view) => new Painter(ctx, view, puzzle));
  const [first] = painters;
  const second = new Painter(ctx, { ...first.view, x: first.left(board.width + PAIR_GAP) }, puzzle);

  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  for (const painter of painters) {
    paintStep(painter, picture, motion?.t ?? 1);
    if (!own) paintMarks(painter, board, explanationOnShow()?.marks ?? [], 1);
    if (marks?.cursor === state.cursor) marks.cells.forEach((at) => painter.ring(at, painter.palette.bad, 0.08, 0.05));
    if (pointed) painter.ring(pointed, painter.palette.ink);
  }
  if (beside) paintStep(second, beside, 1);

  // A board that has scrolled lies under the rulers.
  ctx.clearRect(0, 0, ctx.canvas.width, header);
  if (preview && lane > 0) currentMode().paintLane?.(first, (header - ruler - first.view.y) / cell - 1, lane);
  ctx.clearRect(0, 0, gutter, ctx.canvas.height);
  // A lesson speaks of a program's indices, whatever the moves call their columns.
  const rulers = { size: fontSize, right: gutter, bottom: header, firstColumn: own ? 0 : infoOf(puzzle).firstColumn };
  for (const painter of painters)
    paintRulers(painter, { ...rulers, right: Math.max(gutter, painter.view.x), label: beside && label });
  if (beside) paintRulers(second, { ...rulers, label: beside.label });
  return board;
}
