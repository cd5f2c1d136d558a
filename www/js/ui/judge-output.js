// The judge's output for everything that was pasted, ready to copy.

import { replay, unwrap } from "../engine/engine.js";
import { withRemote } from "../engine/remote.js";
import { complain } from "../state/notices.js";
import { gameOf } from "../state/puzzle.js";
import { state, update } from "../state/state.js";
import { words } from "../wording/words.js";
import { button, copyButton, output } from "./controls.js";
import { h, whenChanged } from "./dom.js";

/** @import { Source } from "../state/state.js" */

const LONGEST_SHOWN = 20_000;

/** The answers to a source of several cases. They outlive the view, which comes and goes. */
let batch = { source: /** @type {Source | null} */ (null), text: "", done: 0, stop: new AbortController() };

/** @param {Source | null} source */
async function answerAll(source) {
  batch.stop.abort();
  const mine = (batch = { source, text: "", done: 0, stop: new AbortController() });
  if (!source) return;
  await withRemote(mine.stop.signal, async (remote) => {
    await remote.call("loadCases", source.data, source.options);
    while (mine.done < source.input.length) {
      const answers = await remote.call("answerCases", mine.done);
      mine.text += answers.join("");
      mine.done += answers.length;
      update();
    }
  }).catch(complain);
  mine.stop.abort();
  update();
}

/** The output for the one puzzle on show; empty until it is proven. */
function singleOutput() {
  if (gameOf(state.puzzle) !== "bricks") return state.replay.judgeOutput(1);
  if (!state.best?.proven || !state.best.line) return "";
  const best = unwrap(replay(state.puzzle, state.best.line));
  const text = best.judgeOutput(1);
  best.free();
  return text;
}

export function judgeOutput() {
  const say = words.output;
  const several = () => (state.source && state.source.input.length > 1 ? state.source : null);
  let single = "";
  whenChanged(
    () => [several()],
    () => several() !== batch.source && answerAll(several()),
  );
  whenChanged(
    () => [state.puzzle, state.best?.proven],
    () => (single = singleOutput()),
  );

  const text = () => (several() ? batch.text : single);
  const total = () => several()?.input.length ?? 1;
  const isWhole = () => (several() ? batch.done === total() : single !== "");
  const isRunning = () => several() !== null && !batch.stop.signal.aborted;
  const shown = () =>
    text().length > LONGEST_SHOWN
      ? `${text().slice(0, text().lastIndexOf("\n", LONGEST_SHOWN))}\n…`
      : text() || say.waiting;
  const box = output(say.title, shown);
  box.classList.toggle("from-bottom", gameOf(state.puzzle) === "mooyo");
  return [
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, say.title),
      copyButton(say.copy, text, { class: "small", usable: isWhole }),
    ),
    box,
    h(
      "div",
      { class: "row spread", hidden: () => !several() || isWhole() },
      h("span", { class: "soft" }, () => say.progress(batch.done, total())),
      button(
        () => (isRunning() ? words.stop : words.answer.resume),
        () => (isRunning() ? batch.stop.abort() : (answerAll(several()), update())),
        { class: "small" },
      ),
    ),
  ];
}
