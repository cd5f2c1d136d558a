// Every problem, by its id. Those that the engine has get their inputs, right outputs and checkpoints from Rust.

import { message } from "../app/controls.js";
import { explain } from "../app/notices.js";
import { openProblem, visit } from "../app/visit.js";
import { Refusal } from "../engine/engine.js";
import { descriptionOf } from "../engine/puzzle.js";
import { callEngine } from "../engine/remote.js";
import { sourceName, titleOf } from "../locales/titles.js";
import { failedView, noFailureView } from "./built-in-verdict.js";
import { openCounterexample } from "./cases/earlier-board.js";
import { BOARD_INPUT } from "./cases/input-box.js";
import { takesSeveralCases } from "./cases/samples.js";
import { followingOffer, otherGameOffer } from "./editor/other-problem.js";
import { starterCode } from "./editor/starters.js";
import { judge } from "./judging.js";
import { manualCard } from "./manual/card.js";
import { currentProgram } from "./programs/current.js";
import { USUAL, isFastLanguage } from "./programs/languages.js";
import { ofVerdict } from "./recording/state.js";
import { withIo } from "./run.js";
import { prepare } from "./runners/runner.js";
import { statementView } from "./statement/statement.js";
import { say } from "./words.js";

/** @import { Finding, Game } from "../../pkg/engine.js" */
/** @import { Answer, Problem, Views } from "./problem.js" */

/** @type {Map<string, Problem>} */
const problems = new Map();

/** To be called before a visit names a problem that the engine lacks. The first one with an id stays. @param {Problem} problem */
export function supplyProblem(problem) {
  if (!problems.has(problem.id)) problems.set(problem.id, problem);
  return problem;
}

/** Always the same value for one id, so that views can tell when the problem has changed. @type {(id?: string) => Problem} */
export const problemOf = (id = openProblem()) => problems.get(id) ?? supplyProblem(builtIn(/** @type {Game} */ (id)));

/** @type {(game: Game) => Problem<Finding>} */
const builtIn = (game) => ({
  id: game,
  title: () => `${titleOf(game)} · ${sourceName(game)}`,
  judge: game,
  isTrusted: true,
  starter: (language) => starterCode(descriptionOf(game).source.judge, language, say.writeHere),
  input: BOARD_INPUT,
  rightOutput: (input) => callEngine("rightOutput", game, input, takesSeveralCases(game)).catch(asAnswer),
  puzzleOf: (input, outputLine) => callEngine("puzzleOfCase", game, input, outputLine),

  startTest(language, firstInput) {
    const given = firstInput ? { input: firstInput, options: { game } } : undefined;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const settings = { isBrisk: true, isFastLanguage: isFastLanguage(language) };
    return callEngine("startStressTest", { game, seed, given, settings, isRecorded: true });
  },

  async prepare(_kind, studentsLanguage, { signal }) {
    const { language, extension } = USUAL[studentsLanguage];
    const source = await callEngine("usualProgram", game, extension);
    return source ? prepare(await withIo({ language, source }, game), { signal, onProgress() {} }) : null;
  },

  isWorthKeeping: (finding) => !finding.isOutsideLimits,
  canTestFixes: (finding) => !finding.isOutsideLimits,

  locate(program, finding) {
    // Someone who has gone on to other things keeps their board.
    const isWaiting = visit.tab === "code" && openProblem() === game && visit.pane !== "board";
    if (isWaiting) openCounterexample(finding.wrong);
    return ofVerdict.record(program, finding.wrong.puzzle, finding);
  },

  views: viewsOf(game),
});

/** A program may be run on any text, so one that we cannot read is no failure. @type {(error: unknown) => Answer} */
function asAnswer(error) {
  if (error instanceof Refusal) return { output: null, error: error.problem };
  throw error;
}

/** @type {(game: Game) => Views<Finding>} */
const viewsOf = (game) => ({
  statement: (runSample) => statementView(game, { runSample, language: () => currentProgram().language }),

  conclusion(conclusion, context) {
    const { finding } = conclusion;
    if (!finding) return [noFailureView(conclusion, context.editLines), context.hint];
    const offer = finding.always && otherGameOffer(game, (other) => judge(problemOf(other)));
    return [offer, failedView(problemOf(game), finding, context)];
  },

  runNote({ right: { output, error, isInJudgeForm } }) {
    if (typeof error === "object") return message("warn", say.noRightOutput, " ", explain(new Refusal(error)));
    if (output === null) return message("warn", say.tooHard);
    return !isInJudgeForm && message("warn", say.notInJudgeForm);
  },

  aboveEditor: () => followingOffer(game),
  belowConsole: manualCard,
});
