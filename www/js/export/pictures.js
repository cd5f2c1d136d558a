// A PNG of what is on show, and a GIF of the whole replay or of a lesson's small steps.

import { paletteFor } from "../draw/palette.js";
import { bare } from "../draw/step.js";
import { replay, unwrap } from "../engine/engine.js";
import { currentMode } from "../modes/tabs.js";
import { state } from "../state/state.js";
import { MOTION_MS, momentAt, momentOf } from "../state/timeline.js";
import { lineOnShow, visit } from "../state/visit.js";
import { stepSentence } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { Sheet } from "./sheet.js";

/** @import { Move, Puzzle } from "../engine/engine.js" */
/** @import { Remote } from "../engine/remote.js" */
/** @import { Film, Frame } from "../modes/mode.js" */

// Mobile Safari blanks a canvas above 16.7 million pixels.
const PNG_SIZE = { scale: 2, boardArea: 8e6 };
const GIF_SIZE = { scale: 1, boardArea: 4e5 };
/** A long replay gets fewer frames of motion, down to none, but every step keeps its own frame. */
const GIF_FRAMES = 400;
/** A longer run of small steps is filmed from the one on show. */
export const MOST_FILM_FRAMES = 300;
const FRAME_MS = 40;
const REST_MS = { first: 1000, between: 600, small: 1100, last: 2500 };

export function pngOfStep() {
  const [film, moment] = [currentMode().film?.(), momentAt(state.cursor)];
  const sentence = stepSentence(visit.puzzle, lineOnShow(), moment.step);
  return pngOfFrame(
    visit.puzzle,
    film?.frame(film.index) ?? { picture: moment, sentence, notes: currentMode().notes?.() ?? [] },
  );
}

/** @type {(puzzle: Puzzle, frame: Frame) => Promise<Blob>} */
export function pngOfFrame(puzzle, { picture, sentence, notes }) {
  const sheet = new Sheet(puzzle, paletteFor(state.isDark), {
    ...PNG_SIZE,
    notes: notes.length,
    isPair: Boolean(picture.beside),
  });
  sheet.paint(picture, 1, sentence, notes);
  return new Promise((resolve, reject) =>
    sheet.ctx.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
  );
}

/**
 * It plays at the speed chosen on the page.
 * @param {Remote} remote
 * @param {Move[]} moves
 * @param {(fraction: number) => boolean} keepGoing Told the progress; false cancels.
 */
export async function gifOfReplay(remote, moves, keepGoing) {
  const { puzzle } = visit;
  const played = unwrap(replay(puzzle, moves));
  const notes = currentMode().notes?.() ?? [];
  const { speed } = state.settings;
  const last = played.length - 1;
  keepGoing(0);
  const { sheet, addFrame, finish } = await startGif(remote, notes.length, false);
  for (let index = 0; index <= last; index++) {
    if (!keepGoing(index / (last + 1))) return null;
    const moment = momentOf(played, index);
    const sentence = stepSentence(puzzle, moves, moment.step);
    const motionMs = MOTION_MS[moment.step.id.phase] / speed;
    const frames = Math.max(1, Math.floor(Math.min(motionMs / FRAME_MS, GIF_FRAMES / last)));
    const restMs = index === 0 ? REST_MS.first : REST_MS.between / speed;
    for (let frame = 1; frame <= frames; frame++) {
      sheet.paint(moment, frame / frames, sentence, notes);
      await addFrame(frame === frames ? restMs : motionMs / frames);
    }
  }
  const { board } = momentOf(played, last);
  sheet.paint(bare(board), 1, words.step.end(board.cells.filter(Boolean).length), notes);
  await addFrame(REST_MS.last);
  return finish();
}

/**
 * @param {Remote} remote
 * @param {Film} film
 * @param {(fraction: number) => boolean} keepGoing
 */
export async function gifOfFilm(remote, { index, length, frame }, keepGoing) {
  const count = Math.min(length, MOST_FILM_FRAMES);
  const first = Math.min(index, length - count);
  keepGoing(0);
  const { sheet, addFrame, finish } = await startGif(
    remote,
    frame(first).notes.length,
    Boolean(frame(first).picture.beside),
  );
  for (let done = 0; done < count; done++) {
    if (!keepGoing(done / count)) return null;
    const { picture, sentence, notes } = frame(first + done);
    sheet.paint(picture, 1, sentence, notes);
    await addFrame(done === count - 1 ? REST_MS.last : REST_MS.small / state.settings.speed);
  }
  return finish();
}

/** @type {(remote: Remote, notes: number, isPair: boolean) => Promise<{ sheet: Sheet, addFrame: (ms: number) => Promise<unknown>, finish: () => Promise<Blob> }>} */
async function startGif(remote, notes, isPair) {
  const sheet = new Sheet(visit.puzzle, paletteFor(state.isDark), { ...GIF_SIZE, notes, isPair });
  const { width, height } = sheet.ctx.canvas;
  await remote.call("startGif", width, height);
  return {
    sheet,
    addFrame: (ms) =>
      remote.call("addGifFrame", new Uint8Array(sheet.ctx.getImageData(0, 0, width, height).data.buffer), ms),
    finish: async () => new Blob([await remote.call("finishGif")], { type: "image/gif" }),
  };
}
