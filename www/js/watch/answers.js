// The judge's output for every case of a paste or a set. It outlives the view, which comes and goes.

import { complain } from "../app/notices.js";
import { update } from "../app/state.js";
import { withRemote } from "../engine/remote.js";

/** @import { ReadOptions } from "../engine/engine.js" */
/** @import { Data } from "../engine/cases.js" */
/** @typedef {{ name: string, count: number, data: Data, options: ReadOptions }} Cases `name` tells them from others. */

/** Every case gets a short try before any gets a long one, so that a slow case holds up no other. */
const SECONDS_A_TRY = [0.05, 1, undefined];
const MOST_ASKED = 2000;

export let batch = {
  key: "",
  /** By case; missing until proven. */
  answers: /** @type {(string | undefined)[]} */ ([]),
  done: 0,
  running: /** @type {AbortController | null} */ (null),
};

/** Starts answering some cases, unless that has begun already. Null only stops. */
export function followCases(/** @type {Cases | null} */ cases) {
  const key = cases?.name ?? "";
  if (key === batch.key) return;
  batch.running?.abort();
  batch = { key, answers: [], done: 0, running: null };
  if (cases) answerRest(cases);
}

/** @type {(index: number, answer: string, into?: typeof batch) => void} */
export function recordAnswer(index, answer, into = batch) {
  if (into.answers[index] === undefined) into.done++;
  into.answers[index] = answer;
}

/** @param {Cases} cases */
export async function answerRest({ count, data, options }) {
  const mine = batch;
  const running = new AbortController();
  mine.running = running;
  update();
  await withRemote(running.signal, async (remote) => {
    await remote.call("readText", data, options);
    for (const seconds of SECONDS_A_TRY) {
      const open = Array.from({ length: count }, (_, index) => index).filter((at) => !mine.answers[at]);
      // A long try goes alone, or the answers found before it would wait for its end.
      const most = seconds === SECONDS_A_TRY[0] ? MOST_ASKED : 1;
      while (open.length > 0 && mine.done < count) {
        const answers = await remote.call("answerCases", open.slice(0, most), seconds);
        // The worker answers as many as a moment allows.
        for (const [at, index] of open.splice(0, answers.length).entries()) {
          const answer = answers[at];
          if (answer !== null) recordAnswer(index, answer, mine);
        }
        update();
      }
    }
  }).catch(complain);
  mine.running = null;
  update();
}
