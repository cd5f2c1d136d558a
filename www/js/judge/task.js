// The Run or the judging that is under way. There is one at a time, since they share the runtime.

import { effect, h } from "../app/dom.js";
import { update } from "../app/state.js";
import { changeVisit, visit } from "../app/visit.js";
import { stopFixSearch } from "./fix/state.js";
import { closeManual } from "./manual/state.js";
import { say } from "./words.js";

/** @import { Problem } from "./problem.js" */
/** @import { Progress, Watch } from "./stress-test.js" */
/** @typedef {{ kind: "run" | "judge", problem: Problem, stop: () => Promise<void>, progress: Progress | null }} Task
 * `stop` settles when it has ended.
 */

/** The page is told of progress this often, since a stress test makes hundreds of runs a second. */
const PROGRESS_MS = 100;

export const task = {
  current: /** @type {Task | null} */ (null),
  lastKind: /** @type {Task["kind"] | null} */ (null),
  /** Why the last one could not be done, such as a failed download. */
  error: /** @type {unknown} */ (null),
};

/** @type {(kind: Task["kind"], problem: Problem) => boolean} */
export const isUnderWay = (kind, problem) => task.current?.kind === kind && task.current.problem === problem;

/** `work` may reject when it is stopped. @type {(kind: Task["kind"], problem: Problem, work: (watch: Watch) => Promise<void>) => Promise<void>} */
export function doTask(kind, problem, work) {
  const controller = new AbortController();
  const { signal } = controller;
  function stop() {
    controller.abort();
    return ended;
  }
  /** @type {Task} */
  const current = { kind, problem, stop, progress: null };
  Object.assign(task, { current, lastKind: kind, error: null });
  // The recording that is being watched is about to be replaced.
  if (visit.view) changeVisit({ view: null });
  closeManual();
  stopFixSearch();
  const timer = setInterval(update, PROGRESS_MS);
  update();
  const ended = work({ signal, onProgress: (progress) => (current.progress = progress) })
    .catch((error) => (task.error = signal.aborted ? null : error))
    .finally(() => {
      clearInterval(timer);
      task.current = null;
      update();
    });
  return ended;
}

export function progressView() {
  const bar = h("progress", { "aria-label": say.progress });
  effect(() => {
    const { fraction } = progressNow();
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  });
  return [h("p", { class: "soft progress" }, () => progressNow().sentence), bar];
}

/** @returns {{ sentence: string, fraction?: number }} */
function progressNow() {
  const progress = task.current?.progress;
  if (!progress || progress.stage === "start") return { sentence: say.starting };
  if (progress.stage === "compile") return { sentence: task.current?.kind === "run" ? say.running : say.compiling };
  if (progress.stage === "download")
    return { sentence: say.downloading(progress.loaded, progress.total), fraction: progress.loaded / progress.total };
  const { stage, score, fraction } = progress.request;
  if (stage.kind === "testing") return { sentence: say.testing(score.passed), fraction };
  if (stage.kind === "shrinking") return { sentence: say.shrinking(stage.size) };
  return { sentence: stage.kind === "explaining" ? say.explaining : say.timing };
}
