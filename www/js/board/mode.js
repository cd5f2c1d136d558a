// What a tab or a view adds to the one board, and which of them is on show.

import { aboutCard, rulesCard } from "../app/about.js";
import { button } from "../app/controls.js";
import { switchTab, unseal } from "../app/session.js";
import { isHeldBack, visit } from "../app/visit.js";
import { fitsLink, hasMoves, isSimulation } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { statusLine } from "./status.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Tab } from "../app/visit.js" */
/** @import { Cell } from "../engine/engine.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Picture } from "./step.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys By `KeyboardEvent.key`, with "Ctrl+" and "Shift+" before it. */
/** @typedef {{ picture: Picture, sentence: string, notes: string[] }} Frame */
/** @typedef {{ index: number, length: number, frame: (index: number) => Frame }} FrameSequence `index` is on show. */
/** @typedef {(parts: { header: () => Child[], board: () => Child[], panel: () => HTMLElement }) => HTMLElement} Screen */
/**
 * @typedef {object} Mode
 * @property {() => Child} status Above the board.
 * @property {() => Child} dock Below the board.
 * @property {() => Child} panel Beside the board.
 * @property {() => Keys} keys
 * @property {Screen} [screen] Lays out the frame's parts, in place of the board beside the panel.
 * @property {() => string | false} [caption] In place of the step's sentence.
 * @property {() => Picture} [picture] In place of the step's.
 * @property {() => Picture | null} [preview] In place of the step's, while a move or an edit is being made.
 * @property {(painter: Painter, row: number, rows: number) => void} [paintLane] Paints the rows above the board that a
 *   game of shots has, of which `row` is the lowest.
 * @property {() => Child} [under] Between the sentence and the dock.
 * @property {Mode} [whileSealed] What the tab shows of a challenge, in place of the usual question.
 * @property {boolean} [isPrivate] Whether it shows what only this tab has, so that a link leads to the board alone.
 * @property {() => FrameSequence} [sequence] What a PNG or GIF shows, in place of the steps.
 * @property {() => string[]} [notes] Lines for a PNG or GIF of the steps to have below its sentence.
 * @property {(event: PointerEvent, cell: Cell | null) => void} [pointer]
 */

/** What Watch and Code show of a challenge, until its answer is asked for. @type {Mode} */
export const sealed = {
  status: () => statusLine(() => ({ headline: words.sealed.title })),
  caption: () => (hasMoves(visit.puzzle) ? words.sealed.ask : words.sealed.think),
  dock: () => [
    hasMoves(visit.puzzle) && button(words.sealed.keepPlaying, () => switchTab("play"), { class: "primary" }),
    button(words.sealed.reveal, unseal),
  ],
  keys: () => ({}),
  panel: () => [aboutCard(), rulesCard()],
};

/** The frame adds each tab once it has loaded. @type {Record<string, Mode | undefined>} */
export const loadedTabs = {};
/** The same for the views, by their first letter. @type {Record<string, (() => Mode | null) | undefined>} */
export const loadedViews = {};

/** Stands in while a tab loads. @type {Mode} */
const EMPTY = { status: () => [], dock: () => [], panel: () => [], keys: () => ({}) };

/**
 * A simulation has a Watch tab of its own, and so has a challenge with no moves.
 * @type {(tab?: Tab) => Tab | "simulation" | "question"}
 */
export function nameOfMode(tab = visit.tab) {
  if (tab !== "watch") return tab;
  if (visit.isSealed && !hasMoves(visit.puzzle) && fitsLink(visit.puzzle)) return "question";
  return isSimulation(visit.puzzle) ? "simulation" : tab;
}

export function currentMode() {
  const { view } = visit;
  const tab = nameOfMode();
  if (isHeldBack()) return loadedTabs[tab]?.whileSealed ?? sealed;
  const overTab = view && loadedViews[view[0]]?.();
  return overTab || loadedTabs[tab] || EMPTY;
}
