// What is on the screen's canvas: the step or a lesson's picture, the aim, the pointer and the rulers.

import { paintColumnValues, paintLabel, paintPreview, paintRulers } from "./guides.js";
import { explanationOnShow } from "./explanation.js";
import { paintMarks } from "./marks.js";
import { Painter } from "./painter.js";
import { bare, paintStep } from "./step.js";
import { previewOfAim } from "./aim.js";
import { infoOf } from "../engine/puzzle.js";
import { state } from "../app/state.js";
import { isAtEnd, lastIndex, momentAt, motion } from "../app/timeline.js";
import { isInGame, visit } from "../app/visit.js";
import { PAIR_GAP } from "./layout.js";

/** @import { View } from "./painter.js" */
/** @import { Picture } from "./step.js" */
/** @import { Layout } from "./layout.js" */

/**
 * Gives the board that it has painted.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Layout} layout
 * @param {View[]} views One for each strip.
 * @param {Picture | undefined} own A mode's, in place of the step.
 */
export function paintBoard(ctx, { gutter, header, ruler, type, cell, lane }, views, own) {
  const { puzzle } = visit;
  const { marks, pointed, advice, sketch } = state;
  const { width, height } = ctx.canvas;
  const painterOf = (/** @type {View} */ view) => new Painter(ctx, view, puzzle);
  const painters = views.map(painterOf);
  /** @type {Picture} */
  const picture = own ?? momentAt(motion?.index ?? state.cursor);
  const board = sketch ?? picture.board;
  const isPlayersTurn = isInGame() && !motion && state.cursor === lastIndex();
  const preview = isPlayersTurn && previewOfAim();
  const shown = isPlayersTurn || sketch || isAtEnd() ? bare(preview ? preview.board : board, picture.marks) : picture;

  ctx.clearRect(0, 0, width, height);
  for (const painter of painters) {
    paintStep(painter, shown, motion?.t ?? 1);
    if (preview) paintPreview(painter, preview);
    if (!own) paintMarks(painter, board, explanationOnShow()?.marks ?? [], 1);
    if (marks?.cursor === state.cursor) marks.cells.forEach((at) => painter.ring(at, painter.palette.bad, 0.08, 0.05));
    if (pointed) painter.ring(pointed, painter.palette.ink);
  }
  const [first] = painters;
  const second = picture.beside && painterOf({ ...views[0], x: first.left(board.width + PAIR_GAP) });
  if (second && picture.beside) paintStep(second, picture.beside, 1);

  ctx.clearRect(0, 0, width, header);
  const laneRow = (header - ruler - views[0].y) / cell - 1;
  if (isPlayersTurn && advice?.columns.length) paintColumnValues(first, laneRow, lane, advice.columns);
  else if (preview && preview.area && header > ruler) first.marble({ row: laneRow + 0.1, col: preview.area[1] });
  ctx.clearRect(0, 0, gutter, height);
  // A lesson speaks of a program's indices, whatever the moves call their columns.
  const rulers = { size: type, right: gutter, bottom: header, firstColumn: own ? 0 : infoOf(puzzle).firstColumn };
  for (const painter of painters) paintRulers(painter, board, { ...rulers, right: Math.max(gutter, painter.view.x) });
  if (second) {
    paintRulers(second, board, rulers);
    const place = { size: 1.25 * type, bottom: header - 1.6 * type };
    paintLabel(first, picture.label ?? "", board, place);
    paintLabel(second, picture.beside?.label ?? "", board, place);
  }
  return board;
}
