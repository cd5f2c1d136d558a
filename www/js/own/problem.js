// The user's own problem as the Code screen wants one: its inputs and right outputs come from their samples and programs.

import { message, row, smallButton } from "../app/controls.js";
import { fingerprint } from "../app/fingerprint.js";
import { memoizeLast } from "../app/memoize.js";
import { callEngine } from "../engine/remote.js";
import { errorOutput } from "../judge/cases/views.js";
import { starterCode } from "../judge/editor/starters.js";
import { judge } from "../judge/judging.js";
import { hasSource } from "../judge/programs/current.js";
import { say as judgeWords } from "../judge/words.js";
import { asInput, prepareCode, runCode, sampleWith, samplesOf } from "./given.js";
import { comparePrograms } from "./parting.js";
import { setupView } from "./setup.js";
import { contentOf } from "./store.js";
import { conclusionView, headingOf } from "./verdict.js";
import { say } from "./words.js";

/** @import { Mismatch } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Answer, Problem } from "../judge/problem.js" */
/** @import { Watch } from "../judge/runners/runner.js" */
/** @import { Content } from "./format.js" */

/** Seeds stay small enough to read, and to type in a terminal. */
const FIRST_SEEDS = 100_000;

/** @type {(content: Content) => { revision: string, firstInput: string }} */
const factsOf = memoizeLast((content) => ({
  revision: fingerprint(JSON.stringify([samplesOf(content), content.right, content.generator])),
  firstInput: samplesOf(content)[0]?.input ?? "",
}));

/** @type {(id: string) => Problem<Mismatch>} */
export function ownProblem(id) {
  const content = () => contentOf(id);
  /** Whether the stress test that is being started is the long one. */
  let isThorough = false;
  async function searchLonger() {
    isThorough = true;
    await judge(problem);
    isThorough = false;
  }
  /** @type {Problem<Mismatch>} */
  const problem = {
    id,
    title: () => content().title.trim() || say.another,
    revision: () => factsOf(content()).revision,
    judge: null,
    isTrusted: false,
    starter: (language) => starterCode("", language, judgeWords.writeHere),
    input: { open: () => factsOf(content()).firstInput, resetLabel: () => say.useSample },
    rightOutput: (input, watch) => rightOutput(content(), input, watch),

    startTest(_language, firstInput) {
      const samples = samplesOf(content()).map(({ input, expected }) => ({ input, expected: expected ?? undefined }));
      if (firstInput && !sampleWith(content(), firstInput))
        samples.push({ input: asInput(firstInput), expected: undefined });
      const settings = { isBrisk: !isThorough };
      isThorough = false;
      const seed = Math.floor(Math.random() * FIRST_SEEDS);
      const given = { hasRight: hasSource(content().right), hasGenerator: hasSource(content().generator) };
      return callEngine("startOwnTest", { samples, ...given, seed, settings });
    },

    async prepare(kind, _language, watch) {
      const code = kind === "generator" ? content().generator : content().right;
      return hasSource(code) ? prepareCode(code, watch) : null;
    },

    isWorthKeeping: ({ origin }) => origin.kind === "generator",
    // Many edits pass a few samples.
    canTestFixes: () => hasSource(content().right) && hasSource(content().generator),
    locate: (program, mismatch) => comparePrograms(program, content(), mismatch),

    views: {
      statement: (runSample) => setupView(problem, runSample),
      conclusion: (conclusion, context) => conclusionView(problem, conclusion, context, searchLonger),
      heading: (conclusion) => headingOf(content(), conclusion),
      marks: () => say.marks,
      runNote: (run) => runNote(problem, run),
    },
  };
  return problem;
}

/** A sample's own output goes before the right program's. @type {(content: Content, input: string, watch: Watch) => Promise<Answer>} */
async function rightOutput(content, input, watch) {
  const expected = sampleWith(content, input)?.expected ?? null;
  if (expected !== null || !hasSource(content.right)) return { output: expected };
  const { output, error } = await runCode(content.right, input, [], watch);
  return error === null ? { output } : { output: null, error };
}

/** @type {(problem: Problem, run: { input: string, right: Answer, differs: boolean }) => Child} */
function runNote(problem, { input, right: { error }, differs }) {
  if (typeof error === "string")
    return [message("warn", say.rightFailedOnRun), error && errorOutput(say.right.name, error)];
  const canCompare = differs && hasSource(contentOf(problem.id).right);
  return canCompare && row(smallButton(say.findParting, () => judge(problem, input)));
}
