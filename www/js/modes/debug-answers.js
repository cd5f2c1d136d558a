// Checking a program's answers, on our test boards or on the input that is open.

import { textOf } from "../engine/engine.js";
import { withRemote } from "../engine/remote.js";
import { complain } from "../state/notices.js";
import { GAMES, gameOf } from "../state/puzzle.js";
import { fragmentOfPuzzle, linkTo, openScene } from "../state/session.js";
import { state, update } from "../state/state.js";
import { goTo, lastIndex } from "../state/timeline.js";
import { button, changing, copyButton, download, field, iconButton, message, row, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { job } from "../ui/job.js";
import { words } from "../wording/words.js";
import { outputBox, verdictView } from "./debug-views.js";

/** @import { Game, Run, Verdict, WrongCase } from "../engine/engine.js" */
/** @import { Context } from "../state/session.js" */
/** @typedef {{ inputs: string[], outputs: (string | undefined)[], at: number, verdict: Verdict | null }} Hunt */

/** One for each game, kept while the user looks at other things. @type {Partial<Record<Game, Hunt>>} */
const hunts = {};
/** @type {Game | null} */
let chosenGame = null;

/** @type {(wrong: WrongCase, context: Context) => void} */
function openWrongCase({ puzzle, moves, differing }, context) {
  openScene({ puzzle, moves, step: null, mode: "replay" }, { tab: "debug", ...context });
  if (differing.length === 0) return;
  goTo(lastIndex());
  update({ marks: { cursor: lastIndex(), cells: differing } });
}

/** @param {Game} game */
async function prepare(game) {
  const inputs = await withRemote(new AbortController().signal, (remote) => remote.call("testInputs", game)).catch(
    complain,
  );
  if (inputs) hunts[game] ??= { inputs, outputs: [], at: 0, verdict: null };
  update();
}

export function testBoardsFlow() {
  const say = words.debug;
  const game = () => chosenGame ?? gameOf(state.puzzle);
  return [
    field(
      words.build.game,
      select(
        GAMES.map((name) => [name, words.games[name]]),
        game,
        (name) => ((chosenGame = name), update()),
      ),
    ),
    changing(
      () => [game(), hunts[game()]],
      () => {
        const hunt = hunts[game()];
        if (!hunt) prepare(game());
        return hunt ? huntView(hunt) : [h("p", { class: "soft" }, say.preparing)];
      },
    ),
  ];
}

/** @param {Hunt} hunt */
function huntView(hunt) {
  const say = words.debug;
  const input = () => hunt.inputs[hunt.at];
  const turnTo = (/** @type {number} */ at) => ((hunt.at = at), update());
  const untried = () => hunt.inputs.findIndex((_, index) => hunt.outputs[index] === undefined);
  const { trigger, failure } = job(
    say.check,
    (remote) => {
      hunt.outputs[hunt.at] ??= "";
      return remote.call(
        "checkAnswers",
        hunt.outputs.flatMap((output, index) => (output === undefined ? [] : [{ input: hunt.inputs[index], output }])),
      );
    },
    (verdict) => {
      hunt.verdict = verdict;
      if (verdict.smallest) openWrongCase(verdict.smallest, {});
      else if (untried() >= 0) turnTo(untried());
    },
    { class: "primary" },
  );
  /** @param {string} tiebreak */
  function tryNext(tiebreak) {
    if (!hunt.inputs.includes(tiebreak)) hunt.inputs.push(tiebreak);
    turnTo(hunt.inputs.indexOf(tiebreak));
    copy.focus();
  }
  const copy = copyButton(say.copyInput, input, { class: "small" });
  const forget = () => (Object.assign(hunt, { outputs: [], at: 0, verdict: null }), update());
  return [
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, () => say.runOn(hunt.at + 1, hunt.inputs.length)),
      h(
        "div",
        { class: "row spread", hidden: () => hunt.inputs.length === 1 },
        iconButton("back", say.previous, () => turnTo(hunt.at - 1), { usable: () => hunt.at > 0 }),
        iconButton("next", say.next, () => turnTo(hunt.at + 1), { usable: () => hunt.at < hunt.inputs.length - 1 }),
      ),
    ),
    row(
      copy,
      button(say.download, () => download("input.txt", new Blob([input()], { type: "text/plain" })), {
        class: "small",
      }),
    ),
    outputBox(
      say.pasteOutput,
      () => hunt.outputs[hunt.at] ?? "",
      (text) => (hunt.outputs[hunt.at] = text),
      say.emptyMeans,
    ),
    row(trigger, button(say.startOver, forget, { hidden: () => !hunt.verdict })),
    failure,
    changing(
      () => [hunt.verdict],
      () => {
        if (!hunt.verdict) return [];
        const { smallest } = hunt.verdict;
        const isClean = !smallest && !hunt.verdict.tally.hint;
        return [
          ...verdictView(hunt.verdict, smallest, () => smallest && openWrongCase(smallest, {}), tryNext),
          isClean && message(untried() >= 0 ? "warn" : "good", untried() >= 0 ? say.goOn : say.nothingFound),
        ];
      },
    ),
  ];
}

const loaded = { output: "", verdict: /** @type {Verdict | null} */ (null), about: /** @type {unknown} */ (null) };

/** @returns {Run} */
function runOnLoadedInput() {
  const { source } = state;
  if (!source) return { input: linkTo(fragmentOfPuzzle("replay")), output: loaded.output };
  const { data, options } = source;
  return {
    input: typeof data === "string" ? data : textOf(data),
    output: loaded.output,
    options,
  };
}

/** @param {Verdict} verdict */
function openFirstWrongCase({ first }) {
  const { source, example, draft } = state;
  if (first) openWrongCase(first, { source, example, draft, caseIndex: first.case - 1 });
}

export function loadedInputFlow() {
  const say = words.debug;
  const subject = () => state.source ?? state.puzzle;
  const { trigger, failure } = job(
    say.check,
    (remote) => remote.call("checkAnswers", [runOnLoadedInput()]),
    (verdict) => {
      openFirstWrongCase(verdict);
      Object.assign(loaded, { verdict, about: subject() });
    },
    { class: "primary" },
  );
  return [
    h("p", { class: "soft" }, () => say.loadedMeans(state.source?.input.length ?? 1)),
    outputBox(
      say.yourOutput,
      () => loaded.output,
      (text) => (loaded.output = text),
      say.emptyMeans,
    ),
    row(trigger),
    failure,
    changing(
      () => [loaded.verdict, loaded.about === subject()],
      () =>
        loaded.verdict && loaded.about === subject()
          ? verdictView(
              loaded.verdict,
              loaded.verdict.first,
              () => loaded.verdict && openFirstWrongCase(loaded.verdict),
            )
          : [],
    ),
  ];
}
