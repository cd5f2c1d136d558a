// The Board pane while a recording is watched, and the debugger's keys.

import { button, icon, smallButton } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { memoizeLast } from "../../app/memoize.js";
import { transport, transportKeys } from "../../board/transport.js";
import { legend } from "../../lesson/legend.js";
import { lineOf, litLine as litLineView } from "../../lesson/listing.js";
import { leave } from "../../lesson/route.js";
import { toggleBreakpoint } from "../editor/breakpoints.js";
import { say as findingWords } from "../recording/words.js";
import { analysis, frame, frameAt, litLine, pickedCell } from "./frame.js";
import { gridsView } from "./grids.js";
import { COMMAND_KEYS } from "./panel.js";
import { controls, momentAt, recording, trace } from "./session.js";
import { say } from "./words.js";

function subtitle() {
  const { analysis, recorded } = recording();
  if (!analysis) return say.notCompared;
  // Only a run that went wrong is kept with its output.
  return analysis.finding || recorded?.ran ? findingWords.parts[analysis.finding?.part ?? "unknown"] : say.isRight;
}

/** The steps that write to the board, or to any grid if the board is not known. */
const writeSteps = memoizeLast((/** @type {ReturnType<typeof trace>} */ { writes }) => {
  const boardSteps = analysis()?.playback.theirs.map(([at]) => at);
  return boardSteps?.filter((at) => writes.has(at)) ?? [...writes];
});

/** @type {(steps: () => number[], wrapsAround: boolean) => { run: () => void, usable: () => boolean }} */
function jump(steps, wrapsAround) {
  const { index, goTo } = controls;
  const next = () => steps().find((step) => step > index()) ?? (wrapsAround ? steps()[0] : null) ?? index();
  return { run: () => goTo(next()), usable: () => next() !== index() };
}

const toWrite = jump(() => writeSteps(trace()), false);
const toDifference = jump(() => analysis()?.playback.differences.map(([at]) => at) ?? [], true);

/** They work whichever pane is in front. */
export const debuggerKeys = { ...COMMAND_KEYS, b: () => toggleBreakpoint(trace().source, litLine()) };

/** @type {import("../../board/mode.js").Mode} */
export const debuggerMode = {
  isPrivate: true,
  status: () => [
    button([icon("close"), h("span", {}, say.close)], leave, { class: "small leave", "aria-label": say.close }),
    h("p", { class: "headline lesson" }, say.title, h("span", { class: "soft" }, subtitle)),
  ],
  picture: () => frame().picture,
  caption() {
    const cell = pickedCell();
    return cell ? say.writtenBy(cell.name, cell.value, cell.line) : frame().sentence;
  },
  under: () => [
    litLineView(() => trace().source, litLine),
    h(
      "div",
      { class: "row jumps" },
      smallButton(say.nextWrite, toWrite.run, { usable: toWrite.usable, repeats: true }),
      smallButton(say.nextDifference, toDifference.run, {
        usable: toDifference.usable,
        repeats: true,
        hidden: () => !analysis(),
      }),
    ),
  ],
  dock: () => transport(controls),
  keys: () => ({ ...transportKeys(controls), ArrowDown: toWrite.run, d: toDifference.run, ArrowUp: leave }),
  panel: () => [
    h(
      "section",
      { class: () => (analysis() ? "stack watching" : "stack watching without-board") },
      legend(() => (analysis() ? ["current", "taken", "queued", "going"] : []), say.roles),
      gridsView(),
    ),
  ],
  sequence: () => ({
    index: controls.index(),
    length: trace().last + 1,
    frame: (step) => ({ ...frameAt(momentAt(trace(), step)), notes: [lineOf(trace().source, trace().lines[step])] }),
  }),
};
