// A PNG of the step on show, and a GIF of the whole replay.

import { paletteFor } from "../draw/palette.js";
import { bare } from "../draw/step.js";
import { replay, unwrap } from "../engine/engine.js";
import { state } from "../state/state.js";
import { MOTION_MS, momentAt, momentOf } from "../state/timeline.js";
import { lineOnShow, visit } from "../state/visit.js";
import { stepSentence } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { Sheet } from "./sheet.js";

/** @import { Move } from "../engine/engine.js" */

// Mobile Safari blanks a canvas above 16.7 million pixels.
const PNG_SIZE = { scale: 2, boardArea: 8e6 };
const GIF_SIZE = { scale: 1, boardArea: 4e5 };
/** A long replay gets fewer frames of motion, down to none, but every step keeps its own frame. */
const GIF_FRAMES = 400;
const FRAME_MS = 40;
const REST_MS = { first: 1000, between: 600, last: 2500 };

/** @returns {Promise<Blob>} */
export function pngOfStep() {
  const sheet = new Sheet(visit.puzzle, paletteFor(state.isDark), PNG_SIZE);
  const moment = momentAt(state.cursor);
  sheet.paint(moment, 1, stepSentence(visit.puzzle, lineOnShow(), moment.step));
  return new Promise((resolve, reject) =>
    sheet.ctx.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
  );
}

/**
 * It plays at the speed chosen on the page.
 * @param {import("../engine/remote.js").Remote} remote
 * @param {Move[]} moves
 * @param {(fraction: number) => boolean} keepGoing Told the progress; false cancels.
 */
export async function gifOfReplay(remote, moves, keepGoing) {
  const { puzzle } = visit;
  const played = unwrap(replay(puzzle, moves));
  const sheet = new Sheet(puzzle, paletteFor(state.isDark), GIF_SIZE);
  const { width, height } = sheet.ctx.canvas;
  const { speed } = state.settings;
  const last = played.length - 1;
  const addFrame = (/** @type {number} */ milliseconds) =>
    remote.call("addGifFrame", new Uint8Array(sheet.ctx.getImageData(0, 0, width, height).data.buffer), milliseconds);
  keepGoing(0);
  await remote.call("startGif", width, height);
  for (let index = 0; index <= last; index++) {
    if (!keepGoing(index / (last + 1))) return null;
    const moment = momentOf(played, index);
    const sentence = stepSentence(puzzle, moves, moment.step);
    const motionMs = MOTION_MS[moment.step.id.phase] / speed;
    const frames = Math.max(1, Math.floor(Math.min(motionMs / FRAME_MS, GIF_FRAMES / last)));
    const restMs = index === 0 ? REST_MS.first : REST_MS.between / speed;
    for (let frame = 1; frame <= frames; frame++) {
      sheet.paint(moment, frame / frames, sentence);
      await addFrame(frame === frames ? restMs : motionMs / frames);
    }
  }
  const { board } = momentOf(played, last);
  sheet.paint(bare(board), 1, words.step.end(board.cells.filter(Boolean).length));
  await addFrame(REST_MS.last);
  return new Blob([await remote.call("finishGif")], { type: "image/gif" });
}
