// Step inside: the small steps of the usual solution, beside its source.

import { Traces } from "../../pkg/engine.js";
import { soft } from "../app/controls.js";
import { memoizeLast } from "../app/memoize.js";
import { state } from "../app/state.js";
import { lastIndex, stepAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { stepSentence } from "../board/sentences.js";
import { transport, transportKeys } from "../board/transport.js";
import { unwrap } from "../engine/engine.js";
import { fitsJudge } from "../engine/puzzle.js";
import { legend, pictureOf } from "./legend.js";
import { heading, programCard, programState, programStateAsText, queueAsText, queueRow, stepButton } from "./panels.js";
import { playbackControls } from "./playback.js";
import { leave, navigate, route } from "./route.js";
import { sentenceOf } from "./sentence.js";
import { say } from "./words.js";

/** @import { Move, Puzzle, Trace, View } from "../../pkg/engine.js" */

/** @type {(puzzle: Puzzle, moves: Move[]) => Traces} */
const tracesOf = memoizeLast((puzzle, moves) => unwrap(Traces.of(puzzle, moves)));
/** @type {(traces: Traces, step: number) => Trace} */
const traceAt = memoizeLast((traces, step) => /** @type {Trace} */ (traces.at(step)));
/** @type {(trace: Trace, beat: number) => View} */
const viewAt = memoizeLast((trace, beat) => /** @type {View} */ (trace.view(beat)));

const pictureOfView = (/** @type {View} */ { board, highlights, beat }) => pictureOf(board, highlights, beat.queue);
const pictureOnShow = memoizeLast(pictureOfView);

const trace = (step = state.cursor) => traceAt(tracesOf(visit.puzzle, lineOnShow()), step);
const last = () => trace().length - 1;
const index = () => Math.min(route().beat ?? 0, last());
const view = () => viewAt(trace(), index());

/** Goes on into the next step, or back into the end of the one before. */
function changeStep(/** @type {1 | -1} */ direction) {
  const step = state.cursor + direction;
  if (step < 0 || step > lastIndex()) return;
  const beat = direction > 0 ? 0 : trace(step).length - 1;
  navigate({ beat }, { step: step > 0 ? stepAt(step).id : null });
}

const controls = playbackControls({
  index,
  last,
  goTo: (beat) => navigate({ beat }),
  back: () => (index() > 0 ? controls.goTo(index() - 1) : changeStep(-1)),
  forward: () => (index() < last() ? controls.goTo(index() + 1) : changeStep(1)),
  hasBehind: () => index() > 0 || state.cursor > 0,
  hasAhead: () => index() < last() || state.cursor < lastIndex(),
});

const stepOver = () => (index() < last() ? controls.goTo(view().over) : changeStep(1));
const stepOverLabel = () => say.stepOver[index() < last() ? view().section : "step"];

/** @type {import("../board/mode.js").Mode} */
export const inside = {
  status: () =>
    heading(
      () => say.insideStep(state.cursor, lastIndex()),
      () => stepSentence(visit.puzzle, lineOnShow(), stepAt(state.cursor)),
    ),
  picture: () => pictureOnShow(view()),
  caption: () => sentenceOf(view()),
  under: () => [queueRow(view, () => trace().roles.includes("queued")), ...programState(view)],
  dock: () => [...transport(controls), stepButton("over", stepOverLabel, stepOver, controls.hasAhead)],
  keys: () => ({ ...transportKeys(controls), ArrowDown: stepOver, ArrowUp: leave, Escape: leave }),
  panel: () => [
    programCard(
      view,
      !fitsJudge(visit.puzzle) && soft(say.beyondJudge),
      legend(say.legend, () => trace().roles, say.roles),
    ),
  ],
  film() {
    const shown = trace();
    /** @param {number} beat */
    function frame(beat) {
      const at = /** @type {View} */ (shown.view(beat));
      const notes = [...programStateAsText(at), queueAsText(at)];
      return { picture: pictureOfView(at), sentence: sentenceOf(at), notes };
    }
    return { index: index(), length: shown.length, frame };
  },
};
