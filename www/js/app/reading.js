// A progress bar with Cancel, while a worker reads a long text.

import { words } from "../locales/words.js";
import { provided, smallButton } from "./controls.js";
import { h } from "./dom.js";
import { state, update } from "./state.js";

/** Most reads end sooner, and would only make the page jump. */
const SHOWN_AFTER_MS = 400;

/**
 * One thing is read at a time. Gives null if another read, another board or the user cancels this one.
 * @type {<T>(work: (signal: AbortSignal) => Promise<T | null>) => Promise<T | null>}
 */
export async function whileReading(work) {
  state.reading?.abort();
  const reading = new AbortController();
  update({ reading });
  try {
    return await work(reading.signal);
  } finally {
    if (state.reading === reading) update({ reading: null });
  }
}

export function readingSign(isInSight = () => true) {
  const place = provided(() => isInSight() && state.reading, signOf);
  place.classList.add("reading");
  return place;
}

/** @param {AbortController} reading */
function signOf(reading) {
  const sign = h(
    "div",
    { class: "search bar", role: "status", hidden: true },
    h("progress", { "aria-label": words.reading }),
    h("span", { class: "soft" }, words.reading),
    smallButton(words.cancel, () => reading.abort()),
  );
  setTimeout(() => (sign.hidden = false), SHOWN_AFTER_MS);
  return sign;
}
