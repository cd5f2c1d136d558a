// The generator's part of the Problem pane: drafting one, and seeing an input that it makes.

import { changing, message, section, smallButton, soft, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { update } from "../app/state.js";
import { errorOutput, figure, markedText } from "../judge/cases/views.js";
import { hasSource } from "../judge/programs/current.js";
import { doTask, task } from "../judge/task.js";
import { say as judgeWords } from "../judge/words.js";
import { codeBox } from "./boxes.js";
import { draftGenerator, isDraft } from "./draft/draft.js";
import { runCode, samplesOf } from "./given.js";
import { changeProblem, contentOf } from "./store.js";
import { say } from "./words.js";

/** @import { Problem } from "../judge/problem.js" */
/** @typedef {{ source: string, seed: number, output: string, error: string | null }} Trial One run of a generator. */

/** @type {(problem: Problem) => HTMLElement} */
export function generatorSection(problem) {
  const content = () => contentOf(problem.id);
  const code = () => content().generator;
  /** Only a draft that the user has not edited is drafted over. */
  let lastDraft = "";
  /** The problem as it was when its samples gave no draft. */
  let refused = /** @type {ReturnType<typeof content> | null} */ (null);
  let trial = /** @type {Trial | null} */ (null);

  function draft() {
    const inputs = samplesOf(content()).map(({ input }) => input);
    const source = draftGenerator(inputs, say.comments);
    if (source) {
      lastDraft = source;
      changeProblem(problem.id, { generator: { language: "python", source } });
    } else refused = content();
    update();
  }

  const tryOnce = () =>
    doTask("run", problem, async (watch) => {
      const [{ source }, seed] = [code(), (trial?.seed ?? 0) + 1];
      trial = { source, seed, ...(await runCode(code(), "", [`${seed}`], watch)) };
    });

  const draftButton = smallButton(() => (hasSource(code()) ? say.generator.draftAgain : say.generator.draft), draft, {
    hidden: () => hasSource(code()) && code().source !== lastDraft,
  });
  const tryButton = smallButton(say.generator.tryOnce, tryOnce, {
    hidden: () => !hasSource(code()),
    usable: () => !task.current,
  });
  const lacksRight = () => hasSource(code()) && !hasSource(content().right);
  const notes = changing(
    () => [refused === content(), isDraft(code().source), lacksRight(), trial?.source === code().source && trial],
    ([isRefused, isStillDraft, needsRight, shown]) => [
      isRefused && message("warn", samplesOf(content()).length > 0 ? say.generator.noShape : say.generator.noSample),
      isStillDraft && message("warn", say.generator.isDraft),
      needsRight && soft(say.generator.needsRight),
      shown && trialView(shown),
    ],
  );
  const box = codeBox(problem.id, "generator", draftButton, tryButton);
  return section(h("h2", {}, say.generator.name), soft(say.generator.gives), box, notes);
}

/** @param {Trial} trial */
function trialView({ seed, output, error }) {
  const result =
    error === null
      ? figure(say.seed(seed), markedText(output))
      : stack(message("bad", say.generator.failed), error && errorOutput(judgeWords.error, error));
  requestAnimationFrame(() => result.scrollIntoView({ block: "nearest" }));
  return result;
}
