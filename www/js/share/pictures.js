// The part of Share that makes pictures.

import { button, changing, download, field, message, numberInput, row, section, soft, stack } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { job, jobResult } from "../app/job.js";
import { bestLine } from "../app/results.js";
import { state, update } from "../app/state.js";
import { lastIndex } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { clipOfFilm, clipOfLine, estimateGif, makeGif } from "./gif.js";
import { choice } from "./link.js";
import { frameOfPuzzle, frameOfRound, frameOnShow, pngOfFrame } from "./png.js";
import { say } from "./words.js";

/** @import { Frame } from "../board/mode.js" */
/** @import { Clip, Estimate, Range } from "./gif.js" */

/** Many blogs and chats refuse a larger file. */
const LARGE_BYTES = 8e6;
/** A lesson can have thousands of small steps, so its range starts as this many. */
const USUAL_SMALL_STEPS = 300;
/** The same for a simulation, which can have half a million steps. */
const MOST_USUAL_STEPS = 2000;

/** With no move on the timeline there would be nothing to see, so the solver's line stands in. */
function solution() {
  const isBare = !visit.view && !visit.isSealed && lineOnShow().length === 0;
  return isBare && bestLine()?.length ? bestLine() : null;
}

export function picturesSection() {
  const choices = changing(
    () => [state.replay, solution(), choice.isChallenge],
    () => (choice.isChallenge ? picturesOfPuzzle() : picturesOfSteps()),
  );
  return section(h("h3", {}, say.pictures), choices);
}

/** @type {(label: string, name: string, frame: () => Frame, isBare?: boolean) => HTMLElement} */
function pngButton(label, name, frame, isBare = false) {
  async function save() {
    const step = choice.isChallenge ? 0 : state.cursor;
    download(`chainfall-${name}-${step}.png`, await pngOfFrame(visit.puzzle, frame(), isBare));
  }
  return button(label, save, { class: "small" });
}

const picturesOfPuzzle = () => [
  row(pngButton(say.puzzlePng, "puzzle", frameOfPuzzle), pngButton(say.barePng, "board", frameOfPuzzle, true)),
  soft(say.noStepsInChallenge),
];

const picturesOfSteps = () => [
  row(
    pngButton(say.stepPng, "step", frameOnShow),
    pngButton(say.barePng, "board", frameOnShow, true),
    !currentMode().film && lastIndex() > 0 && pngButton(say.roundPng, "round", frameOfRound),
  ),
  gifChoices(),
];

function gifChoices() {
  const film = currentMode().film?.();
  if (film) {
    const first = Math.max(0, Math.min(film.index, film.length - USUAL_SMALL_STEPS));
    const last = Math.min(film.length, first + USUAL_SMALL_STEPS) - 1;
    return gifForm(say.gifOfFilm, clipOfFilm(visit.puzzle, film), { first, last });
  }
  const clip = clipOfLine(visit.puzzle, solution() ?? lineOnShow(), currentMode().notes?.() ?? []);
  return gifForm(solution() ? say.gifOfSolution : say.gif, clip, {
    first: 0,
    last: Math.min(clip.last, MOST_USUAL_STEPS),
  });
}

/** @type {(label: string, clip: Clip, range: Range) => HTMLElement} */
function gifForm(label, clip, range) {
  const details = h("details", { ontoggle: () => update() }, h("summary", {}, say.animation));
  let progress = 0;
  let estimating = new AbortController();

  function estimate() {
    estimating.abort();
    estimating = new AbortController();
    if (!details.open) return [];
    return [jobResult((remote) => estimateGif(remote, clip, range), estimateSentence, estimating.signal)];
  }

  /** @param {keyof Range} end */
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
    label,
    (remote) => makeGif(remote, clip, range, keepGoing),
    (gif) => download("chainfall.gif", gif),
  );

  const form = [
    row(rangeField("first"), rangeField("last"), trigger),
    region(h("div", { role: "status" }), () => [details.open, range], estimate),
    h("progress", { "aria-label": say.gif, hidden: () => !isRunning(), value: () => progress }),
    failure,
  ];
  details.append(stack(...form));
  return details;
}

/** @param {Estimate} estimate */
function estimateSentence({ bytes, seconds }) {
  const size = say.estimate(bytes, Math.ceil(seconds));
  return [bytes > LARGE_BYTES ? message("warn", `${size} ${say.large}`) : soft(size)];
}
