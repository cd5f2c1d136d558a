// Step inside: the small steps of the usual solution, beside its source.

import { Traces } from "../../pkg/engine.js";
import { soft } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { memoizeLast } from "../app/memoize.js";
import { state } from "../app/state.js";
import { lastIndex, stepAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { sentenceAt } from "../board/caption.js";
import { tileStyle } from "../board/chip.js";
import { unwrap } from "../engine/engine.js";
import { fitsJudge, gameOf } from "../engine/puzzle.js";
import { place } from "../locales/helpers/format.js";
import { legend } from "./legend.js";
import { frameOf, heading, programCard, smallSteps } from "./panels.js";
import { playbackControls } from "./playback.js";
import { leave, navigate, route } from "./route.js";
import { say } from "./words.js";

/** @import { Move, Puzzle, Trace, View } from "../../pkg/engine.js" */
/** @typedef {{ text: string, value: number, isBest?: boolean }} Item `value` gives it a cell's colour, unless it is 0. */

const MOST_QUEUED_SHOWN = 24;

/** @type {(puzzle: Puzzle, moves: Move[]) => Traces} */
const tracesOf = memoizeLast((puzzle, moves) => unwrap(Traces.of(puzzle, moves)));
/** @type {(traces: Traces, step: number) => Trace} */
const traceAt = memoizeLast((traces, step) => /** @type {Trace} */ (traces.at(step)));
/** @type {(trace: Trace, beat: number) => View} */
const viewAt = memoizeLast((trace, beat) => /** @type {View} */ (trace.view(beat)));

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

const steps = smallSteps(view, controls, {
  label: () => say.stepOver[index() < last() ? view().section : "step"],
  run: () => (index() < last() ? controls.goTo(view().over) : changeStep(1)),
});

/** The queue, or the list that stands in its place. @type {(view: View) => { name: string, items: Item[] }} */
function queueOf({ beat, list }) {
  if (!list) return { name: say.queue, items: beat.queue.map((tile) => ({ text: place(tile), value: tile.value })) };
  const [kind, numbers] = list;
  if (kind === "wall") return { name: say.wall, items: numbers.map((value) => ({ text: `${value}`, value })) };
  const best = numbers.indexOf(Math.max(1, ...numbers));
  const items = numbers.map((worth, index) => ({ text: `${worth}`, value: 0, isBest: index === best }));
  return { name: say.worths, items };
}

function queueRow() {
  const { list } = view();
  if (!list && !trace().roles.includes("queued")) return null;
  const { name, items } = queueOf(view());
  const shown = (list ? items : items.slice(0, MOST_QUEUED_SHOWN)).map(({ text, value, isBest }) =>
    h("li", { style: value ? tileStyle(gameOf(visit.puzzle), value) : null, "aria-current": isBest || null }, text),
  );
  return [
    h("span", { class: "soft" }, list ? name : `${name} (${items.length})`),
    h("ol", { "aria-label": name, class: `bar ${list?.[0] ?? ""}` }, shown),
  ];
}

/** @param {number} beat */
function frame(beat) {
  const shown = /** @type {View} */ (trace().view(beat));
  const { name, items } = queueOf(shown);
  return frameOf(shown, [items.length > 0 ? `${name}: ${items.map(({ text }) => text).join(" ")}` : ""]);
}

/** @type {import("../board/mode.js").Mode} */
export const inside = {
  ...steps,
  status: () =>
    heading(
      () => say.insideStep(state.cursor, lastIndex()),
      () => sentenceAt(state.cursor),
    ),
  under: () => [region(h("div", { class: "bar waiting" }), () => [view()], queueRow), steps.under()],
  keys: () => ({ ...steps.keys(), ArrowUp: leave, Escape: leave }),
  panel: () => [
    programCard(
      view,
      !fitsJudge(visit.puzzle) && soft(say.beyondJudge),
      legend(() => trace().roles, say.roles),
    ),
  ],
  sequence: () => ({ index: index(), length: trace().length, frame }),
};
