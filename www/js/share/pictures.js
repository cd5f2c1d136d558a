// The part of Share that makes pictures.

import { changing, download, field, message, numberInput, row, smallButton, soft, stack } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { job, jobResult } from "../app/job.js";
import { bestLine } from "../app/results.js";
import { state, update } from "../app/state.js";
import { lastIndex } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { clipOnShow } from "./clip.js";
import { estimateGif, makeGif } from "./gif.js";
import { choice } from "./link.js";
import { frameOfPuzzle, frameOfRound, frameOnShow, pngOfFrame } from "./png.js";
import { say } from "./words.js";

/** Many blogs and chats refuse a larger file. */
const LARGE_BYTES = 8e6;

/** With no move on the timeline there would be nothing to see, so the solver's line stands in. */
function solution() {
  const isBare = !visit.view && !visit.isSealed && lineOnShow().length === 0;
  return isBare && bestLine()?.length ? bestLine() : null;
}

export const pictures = () =>
  changing(
    () => [state.replay, solution(), choice.isChallenge],
    () => (choice.isChallenge ? picturesOfPuzzle() : picturesOfSteps()),
  );

/** @type {(label: string, name: string, frame: typeof frameOfPuzzle, isBare?: boolean) => HTMLElement} */
function pngButton(label, name, frame, isBare = false) {
  async function save() {
    const step = choice.isChallenge ? 0 : state.cursor;
    download(`chainfall-${name}-${step}.png`, await pngOfFrame(visit.puzzle, frame(), isBare));
  }
  return smallButton(label, save);
}

const picturesOfPuzzle = () => [
  row(pngButton(say.puzzlePng, "puzzle", frameOfPuzzle), pngButton(say.barePng, "board", frameOfPuzzle, true)),
  soft(say.noStepsInChallenge),
];

const picturesOfSteps = () => [
  row(
    pngButton(say.stepPng, "step", frameOnShow),
    pngButton(say.barePng, "board", frameOnShow, true),
    !currentMode().sequence && lastIndex() > 0 && pngButton(say.roundPng, "round", frameOfRound),
  ),
  gifForm(),
];

function gifLabel() {
  if (currentMode().sequence) return say.gifOfCodeSteps;
  return solution() ? say.gifOfSolution : say.gif;
}

function gifForm() {
  const clip = clipOnShow(solution() ?? undefined);
  let range = clip.usual;
  const details = h("details", { ontoggle: () => update() }, h("summary", {}, say.animation));
  let progress = 0;
  let estimating = new AbortController();

  function estimate() {
    estimating.abort();
    estimating = new AbortController();
    if (!details.open) return [];
    const isWanted = () => details.isConnected;
    return [jobResult((remote) => estimateGif(remote, clip, range, isWanted), estimateSentence, estimating.signal)];
  }

  /** @param {"first" | "last"} end */
  function rangeField(end) {
    /** The other end gives way. @param {number} typed */
    function choose(typed) {
      const step = Math.min(typed, clip.last);
      range = { first: Math.min(range.first, step), last: Math.max(range.last, step), [end]: step };
      update();
    }
    const input = numberInput(() => range[end], choose, { min: 0, max: clip.last });
    return field(say[end], input);
  }

  /** @param {number} fraction */
  function keepGoing(fraction) {
    progress = fraction;
    update();
    // Closing the dialog cancels.
    return trigger.isConnected;
  }
  const { trigger, failure, isRunning } = job(
    gifLabel(),
    (remote) => makeGif(remote, clip, range, keepGoing),
    (gif) => download("chainfall.gif", gif),
  );

  const form = stack(
    row(rangeField("first"), rangeField("last"), trigger),
    region(h("div", { role: "status" }), () => [details.open, range], estimate),
    h("progress", { "aria-label": say.gif, hidden: () => !isRunning(), value: () => progress }),
    failure,
  );
  details.append(form);
  return details;
}

/** @param {import("./gif.js").Estimate} estimate */
function estimateSentence({ bytes, seconds }) {
  const size = say.estimate(bytes, Math.ceil(seconds));
  return [bytes > LARGE_BYTES ? message("warn", `${size} ${say.large}`) : soft(size)];
}
