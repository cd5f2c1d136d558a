// The controls of the timeline.

import { SPEEDS, changeSettings } from "../state/settings.js";
import { state } from "../state/state.js";
import { goTo, lastIndex, stepBack, stepForward, togglePlaying } from "../state/timeline.js";
import { words } from "../wording/words.js";
import { button, icon, iconButton, select } from "./controls.js";
import { h, region } from "./dom.js";

/** @import { Keys } from "../modes/mode.js" */

const toStart = () => goTo(0);
const toEnd = () => goTo(lastIndex());

/** @type {Keys} */
export const TRANSPORT_KEYS = {
  ArrowLeft: stepBack,
  ArrowRight: stepForward,
  Home: toStart,
  End: toEnd,
  " ": togglePlaying,
};

export function transport() {
  const say = words.transport;
  const behind = { usable: () => state.cursor > 0 };
  const ahead = { usable: () => state.cursor < lastIndex() };
  const playLabel = () => (state.isPlaying ? say.pause : say.play);
  const play = button([], togglePlaying, {
    class: "icon primary big",
    "aria-label": playLabel,
    title: playLabel,
    usable: () => lastIndex() > 0,
  });
  /** @type {HTMLInputElement} */
  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    "aria-label": say.step,
    max: lastIndex,
    value: () => `${state.cursor}`,
    oninput: () => goTo(scrubber.valueAsNumber),
  });
  return [
    iconButton("first", say.first, toStart, behind),
    iconButton("back", say.back, stepBack, { ...behind, repeats: true }),
    region(
      play,
      () => [state.isPlaying],
      () => [icon(state.isPlaying ? "pause" : "play")],
    ),
    iconButton("next", say.next, stepForward, { ...ahead, repeats: true }),
    iconButton("last", say.last, toEnd, ahead),
    scrubber,
    h("span", { class: "counter soft" }, () => `${state.cursor} / ${lastIndex()}`),
    select(
      SPEEDS.map((speed) => [speed, `${speed}×`]),
      () => state.settings.speed,
      (speed) => changeSettings({ speed }),
      { "aria-label": say.speed },
    ),
  ];
}
