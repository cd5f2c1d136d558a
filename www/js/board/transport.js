// The controls of the timeline.

import { button, icon, iconButton, select } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { SPEEDS, changeSettings } from "../app/settings.js";
import { state } from "../app/state.js";
import { goTo, lastIndex, lastPlace, place, stepBack, stepForward, togglePlaying } from "../app/timeline.js";
import { words } from "../locales/words.js";

/** @import { Keys } from "./mode.js" */
/**
 * What the controls move through: the steps, or a lesson's small ones.
 * @typedef {Record<"index" | "last", () => number> & Record<"back" | "forward" | "toggle", () => void>
 *   & Record<"hasBehind" | "hasAhead", () => boolean> & { goTo: (index: number) => void, count?: () => string }} Controls
 */

/** @type {Controls} */
const STEPS = {
  index: place,
  last: lastPlace,
  count: () => `${state.cursor} / ${lastIndex()}`,
  goTo,
  back: stepBack,
  forward: stepForward,
  toggle: togglePlaying,
  hasBehind: () => state.cursor > 0,
  hasAhead: () => place() < lastPlace(),
};

/** @type {(controls?: Controls) => Keys} */
export const transportKeys = ({ back, forward, goTo, last, toggle } = STEPS) => ({
  ArrowLeft: back,
  ArrowRight: forward,
  Home: () => goTo(0),
  End: () => goTo(last()),
  " ": toggle,
  // A presenter's clicker sends these. Elsewhere they scroll the page.
  ...(state.isPresenting && { PageUp: back, PageDown: forward }),
});

export function transport({ index, last, count, goTo, back, forward, toggle, hasBehind, hasAhead } = STEPS) {
  const say = words.transport;
  const playLabel = () => (state.isPlaying ? say.pause : say.play);
  const playIcon = () => icon(state.isPlaying ? "pause" : "play");
  const play = button([], toggle, {
    class: "icon primary big",
    "aria-label": playLabel,
    title: playLabel,
    usable: () => hasBehind() || hasAhead(),
  });
  /** @type {HTMLInputElement} */
  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    "aria-label": say.step,
    max: last,
    value: () => `${index()}`,
    oninput: () => goTo(scrubber.valueAsNumber),
  });
  // A counter that grew could wrap the row, and so resize the board.
  const widest = () => `min-width: ${2 * `${last()}`.length + 1.6}ch`;
  return [
    iconButton("back", say.back, back, { usable: hasBehind, repeats: true }),
    region(play, () => [state.isPlaying], playIcon),
    iconButton("next", say.next, forward, { usable: hasAhead, repeats: true }),
    scrubber,
    h("span", { class: "counter soft", style: widest }, count ?? (() => `${index()} / ${last()}`)),
    select(
      SPEEDS.map((speed) => [speed, `${speed}×`]),
      () => state.settings.speed,
      (speed) => changeSettings({ speed }),
      { "aria-label": say.speed },
    ),
  ];
}
