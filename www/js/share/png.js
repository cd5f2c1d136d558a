// PNGs: of the puzzle, of what is on show, and of a round before and after.

import { state } from "../app/state.js";
import { isAtEnd, lastIndex, momentAt, stepAt } from "../app/timeline.js";
import { sentenceAt } from "../board/caption.js";
import { bare } from "../board/step.js";
import { clipOnShow } from "./clip.js";
import { roundAt } from "./round.js";
import { newSheet } from "./sheet.js";
import { say } from "./words.js";

/** @import { Frame } from "../board/mode.js" */
/** @import { Mark, Puzzle } from "../engine/engine.js" */

// Mobile Safari blanks a canvas above 16.7 million pixels.
const SIZE = { scale: 2, boardArea: 8e6 };

const bareAt = (/** @type {number} */ index) => bare(momentAt(index).board, momentAt(index).marks);

/** @returns {Frame} */
export const frameOfPuzzle = () => ({ picture: bareAt(0), sentence: sentenceAt(0), notes: [] });

export function frameOnShow() {
  const { shown, framesOf } = clipOnShow();
  const [step, end = step] = framesOf(shown);
  return isAtEnd() ? end : step;
}

/** The board before a removal, what goes, and the board after. With no removal, it is the step itself. @returns {Frame} */
export function frameOfRound() {
  const step = Math.max(1, state.cursor);
  const round = roundAt((index) => (index <= lastIndex() ? stepAt(index).id : undefined), step);
  const { first, last, settled } = round ?? { first: step, last: step, settled: step };
  /** @type {Mark[]} */
  const gone = [];
  for (let index = first; index <= last; index++) {
    for (const mark of momentAt(index).marks) if (mark.kind === "vanish") gone.push({ ...mark, lit: false });
  }
  const after = { ...bareAt(settled), label: say.after };
  const during = { board: momentAt(last).board, marks: gone, label: say.whatGoes, beside: after };
  const picture = { ...bareAt(first - 1), label: say.before, beside: gone.length > 0 ? during : after };
  // The step before a pop says which cells go, and why.
  const told = stepAt(first).id.phase === "pop" ? first - 1 : first;
  const sentence = settled > last ? `${sentenceAt(told)} ${sentenceAt(settled)}` : sentenceAt(told);
  return { picture, sentence, notes: [] };
}

/** @type {(puzzle: Puzzle, frame: Frame, isBare?: boolean) => Promise<Blob>} A bare one has only the cells, for a slide. */
export function pngOfFrame(puzzle, frame, isBare = false) {
  const sheet = newSheet(puzzle, { ...SIZE, isBare }, frame);
  sheet.paint(frame, 1);
  return new Promise((resolve, reject) =>
    sheet.ctx.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
  );
}
