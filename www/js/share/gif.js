// A GIF of some steps, or of a lesson's small ones. The page paints the frames, and a worker encodes them.

import { state } from "../app/state.js";
import { MOTION_MS, momentOf } from "../app/timeline.js";
import { paletteFor } from "../board/palette.js";
import { endSentence, stepSentence } from "../board/sentences.js";
import { bare } from "../board/step.js";
import { replay, unwrap } from "../engine/engine.js";
import { hasMoves } from "../engine/puzzle.js";
import { Sheet } from "./sheet.js";

/** @import { Film, Frame } from "../board/mode.js" */
/** @import { Move, Puzzle } from "../engine/engine.js" */
/** @import { Remote } from "../engine/remote.js" */
/** @typedef {{ first: number, last: number }} Range */
/** @typedef {{ bytes: number, seconds: number }} Estimate */
/** @typedef {Frame & { motionMs: number, restMs: number }} TimedFrame A picture that moves, and then rests. */
/** @typedef {{ puzzle: Puzzle, last: number, framesOf: (step: number) => TimedFrame[] }} Clip What a GIF can show. */

const SIZE = { scale: 1, boardArea: 4e5 };
/** A long range gets fewer images of motion, down to none, but every step keeps its own image. */
const MOST_MOTION_IMAGES = 400;
const IMAGE_MS = 40;
const REST_MS = { first: 1000, between: 600, small: 1100, last: 2500 };
/** An estimate encodes this many runs of this many steps. Three steps make a round of most games. */
const SAMPLES = 3;

/** @type {(puzzle: Puzzle, moves: Move[], notes: string[]) => Clip} */
export function clipOfLine(puzzle, moves, notes) {
  // A board with no moves has only the replay on show, which may be too large to hold twice.
  const played = hasMoves(puzzle) ? unwrap(replay(puzzle, moves)) : state.replay;
  const last = played.length - 1;
  /** @param {number} step */
  function framesOf(step) {
    const picture = momentOf(played, step, puzzle.board);
    const frame = {
      picture,
      sentence: stepSentence(puzzle, moves, picture.step),
      notes,
      motionMs: MOTION_MS[picture.step.id.phase],
      restMs: step > 0 ? REST_MS.between : REST_MS.first,
    };
    if (step < last) return [frame];
    const sentence = endSentence(puzzle, picture.tally, played.outcome);
    return [frame, { ...frame, picture: bare(picture.board, picture.marks), sentence, motionMs: 0 }];
  }
  return { puzzle, last, framesOf };
}

/** @type {(puzzle: Puzzle, film: Film) => Clip} */
export const clipOfFilm = (puzzle, film) => ({
  puzzle,
  last: film.length - 1,
  framesOf: (step) => [{ ...film.frame(step), motionMs: 0, restMs: REST_MS.small }],
});

/**
 * Gives a function that encodes one step, at the speed chosen on the page, and says how large the file has become.
 * @type {(remote: Remote, clip: Clip, range: Range) => Promise<(step: number) => Promise<number>>}
 */
async function startGif(remote, { puzzle, framesOf }, { first, last }) {
  const { speed } = state.settings;
  const sheet = new Sheet(puzzle, paletteFor(state.isDark), SIZE, framesOf(first)[0]);
  const { width, height } = sheet.ctx.canvas;
  const mostImages = MOST_MOTION_IMAGES / (last + 1 - first);
  await remote.call("startGif", width, height);
  return async (step) => {
    let bytes = 0;
    const frames = framesOf(step);
    for (const frame of frames) {
      const motionMs = frame.motionMs / speed;
      const restMs = step === last && frame === frames.at(-1) ? REST_MS.last : frame.restMs / speed;
      const images = Math.max(1, Math.floor(Math.min(motionMs / IMAGE_MS, mostImages)));
      for (let image = 1; image <= images; image++) {
        sheet.paint(frame, image / images);
        const pixels = new Uint8Array(sheet.ctx.getImageData(0, 0, width, height).data.buffer);
        bytes = await remote.call("addGifFrame", pixels, image === images ? restMs : motionMs / images);
      }
    }
    return bytes;
  };
}

/**
 * @param {Remote} remote
 * @param {Clip} clip
 * @param {Range} range
 * @param {(fraction: number) => boolean} keepGoing Told the progress; false cancels.
 */
export async function makeGif(remote, clip, range, keepGoing) {
  keepGoing(0);
  const encode = await startGif(remote, clip, range);
  for (let step = range.first; step <= range.last; step++) {
    if (!keepGoing((step - range.first) / (range.last + 1 - range.first))) return null;
    await encode(step);
  }
  return new Blob([await remote.call("finishGif")], { type: "image/gif" });
}

/** Encodes a few steps from along the range. @type {(remote: Remote, clip: Clip, range: Range) => Promise<Estimate>} */
export async function estimateGif(remote, clip, range) {
  const encode = await startGif(remote, clip, range);
  const firstBytes = await encode(range.first);
  const laterSteps = range.last - range.first;
  const sampled = { steps: 0, bytes: 0, ms: 0 };
  for (let run = 0; run < SAMPLES; run++) {
    const from = range.first + Math.floor((Math.max(0, laterSteps - SAMPLES) * (run + 0.5)) / SAMPLES);
    const to = Math.min(from + SAMPLES, range.last);
    // An image holds only what has changed, so the step before the run is not counted.
    const sizeBefore = await encode(from);
    const started = performance.now();
    let size = sizeBefore;
    for (let step = from + 1; step <= to; step++) size = await encode(step);
    sampled.steps += to - from;
    sampled.bytes += size - sizeBefore;
    sampled.ms += performance.now() - started;
  }
  const scale = sampled.steps > 0 ? laterSteps / sampled.steps : 0;
  return { bytes: firstBytes + sampled.bytes * scale, seconds: Math.max(1, (sampled.ms * scale) / 1000) };
}
