// The generator's part of the Problem pane: drafting one, and seeing an input that it makes.

import { button, changing, message, section, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { update } from "../app/state.js";
import { errorOutput, figure, markedText } from "../judge/cases/views.js";
import { RUN_LIMIT_MS } from "../judge/run.js";
import { ProblemPrograms } from "../judge/stress-test.js";
import { doTask, task } from "../judge/task.js";
import { say as judgeWords } from "../judge/words.js";
import { codeBox } from "./boxes.js";
import { draftGenerator, isDraft } from "./draft/draft.js";
import { isGiven, samplesOf } from "./given.js";
import { changeProblem, contentOf } from "./store.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Problem } from "../judge/problem.js" */
/** @import { Ran } from "../judge/runners/runner.js" */

/** @type {(problem: Problem) => HTMLElement} */
export function generatorSection(problem) {
  const { id } = problem;
  const code = () => contentOf(id).generator;
  /** Only a draft that the user has not edited is drafted over. */
  let lastDraft = "";
  /** Why the last press gave no draft, and the revision of the problem that it was on. */
  let refusal = { sentence: "", revision: "" };
  let tried = /** @type {{ source: string, seed: number, ran: Ran } | null} */ (null);

  function draft() {
    const inputs = samplesOf(contentOf(id)).map(({ input }) => input);
    const source = draftGenerator(inputs, say.comments);
    if (source) changeProblem(id, { generator: { language: "python", source: (lastDraft = source) } });
    else
      refusal = {
        sentence: inputs.length > 0 ? say.generator.noShape : say.generator.noSample,
        revision: `${problem.revision?.()}`,
      };
    update();
  }

  function tryOnce() {
    const { source, language } = code();
    const seed = (tried?.seed ?? 0) + 1;
    return doTask("run", problem, async (watch) => {
      const programs = new ProblemPrograms(problem, language, watch);
      try {
        tried = {
          source,
          seed,
          ran: await programs.run({ program: { kind: "generator", seed }, input: "", limitMs: RUN_LIMIT_MS }),
        };
      } catch (error) {
        if (!watch.signal.aborted) throw error;
      } finally {
        await programs.close();
      }
    });
  }

  const actions = [
    button(() => (isGiven(code()) ? say.generator.draftAgain : say.generator.draft), draft, {
      class: "small",
      hidden: () => isGiven(code()) && code().source !== lastDraft,
    }),
    button(say.generator.tryOnce, tryOnce, {
      class: "small",
      hidden: () => !isGiven(code()),
      usable: () => !task.current,
    }),
  ];
  const refused = () => (refusal.revision === problem.revision?.() ? refusal.sentence : "");
  const shown = () => (tried?.source === code().source ? tried : null);
  const lacksRight = () => isGiven(code()) && !isGiven(contentOf(id).right);
  return section(
    h("h2", {}, say.generator.name),
    soft(say.generator.gives),
    ...codeBox(id, "generator", ...actions),
    changing(
      () => [refused(), isDraft(code().source), lacksRight(), shown()],
      () => [
        refused() && message("warn", refused()),
        isDraft(code().source) && message("warn", say.generator.isDraft),
        lacksRight() && soft(say.generator.needsRight),
        ...triedView(shown()),
      ],
    ),
  );
}

/** @type {(tried: { seed: number, ran: Ran } | null) => Child[]} */
function triedView(tried) {
  if (!tried) return [];
  const { ending, output, errors } = tried.ran;
  if (ending === "done") {
    const input = figure(say.seed(tried.seed), ...markedText(output));
    requestAnimationFrame(() => input.scrollIntoView({ block: "nearest" }));
    return [input];
  }
  const why = ending === "timedOut" || ending === "flooded" ? say.defects[ending] : say.defects.crashed;
  return [message("bad", why), errors.trim() !== "" && errorOutput(judgeWords.error, errors)];
}
