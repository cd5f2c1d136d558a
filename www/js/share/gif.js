// A GIF of a range of steps. The page paints the frames, and a worker encodes them.

import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { newSheet } from "./sheet.js";

/** @import { Remote } from "../engine/remote.js" */
/** @import { Clip, Range } from "./clip.js" */
/** @typedef {{ bytes: number, seconds: number }} Estimate */

const SIZE = { scale: 1, boardArea: 4e5 };
/** A long range gets fewer images of motion, down to none, but every step keeps its own image. */
const MOST_MOTION_IMAGES = 400;
const IMAGE_MS = 40;
const FINAL_REST_MS = 2500;
/** An estimate encodes this many runs of this many steps. Three steps make a round of most games. */
const SAMPLES = 3;

/**
 * Gives a function that encodes one step, at the speed chosen on the page, and says how large the file has become.
 * @type {(remote: Remote, clip: Clip, range: Range) => Promise<(step: number) => Promise<number>>}
 */
async function startGif(remote, { framesOf }, { first, last }) {
  const { speed } = state.settings;
  const sheet = newSheet(visit.puzzle, SIZE, framesOf(first)[0]);
  const { width, height } = sheet.ctx.canvas;
  const mostImages = MOST_MOTION_IMAGES / (last + 1 - first);
  await remote.call("startGif", width, height);
  return async (step) => {
    let bytes = 0;
    const frames = framesOf(step);
    for (const frame of frames) {
      const motionMs = frame.motionMs / speed;
      const restMs = step === last && frame === frames.at(-1) ? FINAL_REST_MS : frame.restMs / speed;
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
 * `keepGoing` is told the progress, and cancels by giving false.
 * @type {(remote: Remote, clip: Clip, range: Range, keepGoing: (fraction: number) => boolean) => Promise<Blob | null>}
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

/**
 * Encodes a few steps from along the range. Gives null once it is no longer wanted.
 * @type {(remote: Remote, clip: Clip, range: Range, isWanted: () => boolean) => Promise<Estimate | null>}
 */
export async function estimateGif(remote, clip, range, isWanted) {
  const encode = await startGif(remote, clip, range);
  if (!isWanted()) return null;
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
    for (let step = from + 1; step <= to && isWanted(); step++) size = await encode(step);
    if (!isWanted()) return null;
    sampled.steps += to - from;
    sampled.bytes += size - sizeBefore;
    sampled.ms += performance.now() - started;
  }
  const scale = sampled.steps > 0 ? laterSteps / sampled.steps : 0;
  return { bytes: firstBytes + sampled.bytes * scale, seconds: Math.max(1, (sampled.ms * scale) / 1000) };
}
