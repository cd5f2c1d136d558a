// The verdict on the user's own problem. We know neither its promises nor that the right program is right, so it says
// only where outputs differ.

import { message, row, smallButton, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { errorOutput, figure, markedText, sideBySide } from "../judge/cases/views.js";
import { failureView } from "../judge/failure.js";
import { judge } from "../judge/judging.js";
import { hasSource } from "../judge/programs/current.js";
import { ofVerdict } from "../judge/recording/state.js";
import { showPane } from "../judge/screen/panes.js";
import { whyUntested } from "../judge/verdict.js";
import { say as judgeWords } from "../judge/words.js";
import { isDraft } from "./draft/draft.js";
import { sampleWith, samplesOf } from "./given.js";
import { comparison } from "./parting.js";
import { partingView, rightLinesView } from "./parting-view.js";
import { contentOf } from "./store.js";
import { say } from "./words.js";

/** @import { BrokenProgram, Conclusion, Mismatch, SampleCheck } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Problem, VerdictContext } from "../judge/problem.js" */
/** @import { Content } from "./format.js" */

const CHECK_TONES = { agrees: "good", differs: "bad", unchecked: "warn" };

/** @type {(content: Content, conclusion: Conclusion<Mismatch>) => string | null} Null leaves the usual heading. */
export function headingOf(content, { finding, untested, score }) {
  if (finding) {
    if (finding.fault === "crash" || finding.fault === "timeout") return null;
    const sample = sampleWith(content, finding.input);
    return sample?.expected ? say.headings.notAsSample(sample.number) : say.headings.differ;
  }
  if (untested?.kind === "broken")
    return untested.run.program.kind === "generator" ? say.generator.failed : say.right.failed;
  if (untested && untested.kind !== "fewInputs") return null;
  return score.passed > 0 ? say.headings.noDifference : say.headings.nothingToCompare;
}

/** @type {(problem: Problem, conclusion: Conclusion<Mismatch>, context: VerdictContext, searchLonger: () => void) => Child[]} */
export function conclusionView(problem, conclusion, context, searchLonger) {
  const content = contentOf(problem.id);
  const { finding, untested, score } = conclusion;
  if (finding) return mismatchView(problem, finding, context);
  if (untested?.kind === "broken") return brokenView(content, untested.run);

  const hasRight = hasSource(content.right);
  const canGenerate = hasRight && hasSource(content.generator);
  const nextActions = row(canGenerate && smallButton(say.searchLonger, searchLonger), editButton());
  const agreed = score.passed > 0 && `${say.agreed(score.passed)} `;
  if (untested && untested.kind !== "fewInputs")
    return [h("p", {}, agreed, whyUntested(untested)), nextActions, context.hint];
  if (!agreed) return [h("p", {}, say.nothingToCompare), row(editButton())];

  const checks = samplesOf(content).map(({ expected }) => (expected || hasRight ? "agrees" : "unchecked"));
  return [
    h("p", {}, agreed, say.noProof),
    checksView(content, checks, context),
    canGenerate && isDraft(content.generator.source) && message("warn", say.draftIsNarrow),
    !canGenerate && soft(hasRight ? say.addGenerator : say.addRight),
    nextActions,
    context.hint,
  ];
}

const inputWarning = (/** @type {Content} */ { generator }) =>
  message("warn", isDraft(generator.source) ? say.checkDraftedInput : say.checkInput);

const editButton = () => smallButton(say.toProblem, () => showPane("problem"));

/** @type {(content: Content, checks: SampleCheck[], context: VerdictContext) => Child} */
function checksView(content, checks, { isOutdated }) {
  const items = samplesOf(content).map(({ number }, index) => {
    const check = checks[index] ?? "unchecked";
    return h("li", { class: `badge ${CHECK_TONES[check]}`, "data-sample": check }, say.checks[check](number));
  });
  // The samples may have been changed since.
  return items.length > 0 && h("ul", { class: "row sample-checks", hidden: isOutdated }, items);
}

/** @type {(content: Content, run: BrokenProgram) => Child[]} */
function brokenView(content, { program, input, ran, defect }) {
  const sample = sampleWith(content, input);
  function sentence() {
    if (defect.kind === "contradicts") return say.defects.contradicts(sample?.number ?? null);
    if (defect.kind !== "fails") return say.defects[defect.kind];
    return ran.ending === "timedOut" || ran.ending === "flooded" ? say.defects[ran.ending] : say.defects.crashed;
  }
  const mayBeIllegal = program.kind === "reference" && defect.kind === "fails" && !sample;
  return [
    h("p", {}, sentence(), " ", say.notYourFault),
    program.kind === "generator" && soft(say.seed(program.seed)),
    mayBeIllegal && inputWarning(content),
    ran.errors.trim() !== "" && errorOutput(judgeWords.error, ran.errors),
    input !== "" && figure(judgeWords.input, markedText(input)),
    defect.kind === "contradicts" &&
      sideBySide(figure(say.right.output, markedText(ran.output)), figure(say.expected, markedText(defect.expected))),
    row(editButton()),
  ];
}

/** @type {(problem: Problem, mismatch: Mismatch, context: VerdictContext) => Child[]} */
function mismatchView(problem, mismatch, context) {
  const content = contentOf(problem.id);
  const { fault, input, always } = mismatch;
  const sample = sampleWith(content, input);
  const isNamedInHeading = sample?.expected && (fault === "answer" || fault === "form");
  const notes = [
    !isNamedInHeading && h("p", {}, originSentence(mismatch, sample), " ", fault === "answer" && say.eitherMayBeWrong),
    !sample && inputWarning(content),
    fault === "form" && h("p", {}, say.onlySpacing),
    always && h("p", {}, judgeWords.always[always]),
  ];
  const where = () => whereView(problem, input, context);
  const expectedLabel = sample?.expected ? say.expected : say.right.output;
  const parts = { notes, where, why: rightLinesView, inputLabel: judgeWords.input, expectedLabel };
  // The right program is not the usual solution, so its time is not given.
  const failure = { ...mismatch, usualMs: null };
  return [failureView(problem, failure, context, parts), checksView(content, mismatch.samples, context)];
}

/** @type {(mismatch: Mismatch, sample: { number: number } | undefined) => string} */
function originSentence({ origin }, sample) {
  if (sample) return say.origins.sample(sample.number);
  if (origin.kind !== "generator") return say.origins.given;
  return origin.isRepeatable ? say.origins.seed(origin.seed) : say.origins.noSeed;
}

/** @type {(problem: Problem, input: string, context: VerdictContext) => Child} */
function whereView(problem, input, { isOutdated }) {
  if (!hasSource(contentOf(problem.id).right)) return soft(say.addRight);
  if (ofVerdict.isBusy) return h("p", { class: "soft", role: "status", "data-comparing": true }, say.parting.comparing);
  const found = comparison();
  // A reload has cut the comparison short.
  if (!found) return row(smallButton(say.findParting, () => judge(problem, input)));
  return !ofVerdict.recorded?.isChanged && partingView(found, isOutdated);
}
