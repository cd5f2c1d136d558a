// Checking a program's answers, on our test boards or on the input that is open.

import { withRemote } from "../engine/remote.js";
import { changeWork, fingerprint, nameOfPuzzle, work } from "../state/debug-work.js";
import { complain } from "../state/notices.js";
import { pasteOf } from "../state/pastes.js";
import { descriptionOf, gameOf } from "../state/puzzle.js";
import { contextOfCase, openScene } from "../state/session.js";
import { update } from "../state/state.js";
import { goTo, lastIndex } from "../state/timeline.js";
import { NO_LINES, withLine } from "../state/tree.js";
import { fragmentOfPuzzle, linkTo, visit } from "../state/visit.js";
import { button, changing, copyButton, download, field, iconButton, message, row, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { gameChoices } from "../wording/sentences.js";
import { partWords } from "../wording/words.js";
import { check } from "./debug-check.js";
import { outputBox, verdictView } from "./debug-views.js";

/** @import { Game, Verdict, WrongCase } from "../engine/engine.js" */
/** @import { Hunt } from "../state/debug-work.js" */
/** @import { Visit } from "../state/visit.js" */

/** @type {Hunt} */
const NEW_HUNT = { outputs: {}, added: [], at: 0, isChecked: false };
/** @type {Partial<Record<Game, string[]>>} */
const testInputs = {};

/** @type {(wrong: WrongCase, context: Partial<Visit>) => void} */
function openWrongCase(wrong, context) {
  const { puzzle, moves, differing } = wrong;
  const known = context.tree ?? (nameOfPuzzle(puzzle) === nameOfPuzzle() ? visit.tree : NO_LINES);
  const tree = moves.length > 0 ? withLine(known, moves, "solver") : known;
  openScene({ puzzle, moves, step: null, mode: "replay" }, { ...context, tab: "debug", tree });
  if (differing.length > 0) goTo(lastIndex());
  markCells(wrong);
}

/** @param {WrongCase | null} wrong */
function markCells(wrong) {
  if (wrong?.differing.length && nameOfPuzzle(wrong.puzzle) === nameOfPuzzle())
    update({ marks: { cursor: lastIndex(), cells: wrong.differing } });
}

/** @param {Game} game */
async function prepare(game) {
  const inputs = await withRemote(new AbortController().signal, (remote) => remote.call("testInputs", game)).catch(
    complain,
  );
  if (inputs) testInputs[game] ??= inputs;
  update();
}

export function testBoardsFlow() {
  const say = partWords.debug;
  const game = () => work.game ?? gameOf(visit.puzzle);
  return [
    field(
      partWords.build.game,
      select(
        gameChoices().filter(([game]) => descriptionOf(game).abilities.tests),
        game,
        (name) => changeWork({ game: name }),
      ),
    ),
    changing(
      () => [game(), testInputs[game()]],
      () => {
        const inputs = testInputs[game()];
        if (!inputs) prepare(game());
        return inputs ? huntView(game(), inputs) : [h("p", { class: "soft" }, say.preparing)];
      },
    ),
  ];
}

/** @type {(game: Game, ours: string[]) => import("../ui/dom.js").Child[]} */
function huntView(game, ours) {
  const say = partWords.debug;
  const hunt = () => work.hunts[game] ?? NEW_HUNT;
  const change = (/** @type {Partial<Hunt>} */ changes) =>
    changeWork({ hunts: { ...work.hunts, [game]: { ...hunt(), ...changes } } });
  const inputs = () => [...ours, ...hunt().added];
  const ourKeys = ours.map(fingerprint);
  const keys = () => [...ourKeys, ...hunt().added.map(fingerprint)];
  const at = () => Math.min(hunt().at, inputs().length - 1);
  const input = () => inputs()[at()];
  const outputs = () => keys().map((key) => /** @type {string | undefined} */ (hunt().outputs[key]));
  const setOutput = (/** @type {string} */ text) =>
    change({ outputs: { ...hunt().outputs, [keys()[at()]]: text }, isChecked: false });
  const turnTo = (/** @type {number} */ index) => change({ at: index });
  const untried = () => outputs().indexOf(undefined);
  const wasAsked = () => hunt().isChecked && outputs().some((output) => output !== undefined);
  const { trigger, failure, finding } = check({
    name: game,
    label: say.check,
    question: () => [hunt().outputs],
    wasAsked,
    begin: () => setOutput(outputs()[at()] ?? ""),
    ask: (remote) =>
      remote.call(
        "checkAnswers",
        outputs().flatMap((output, index) => (output === undefined ? [] : [{ input: inputs()[index], output }])),
      ),
    finish({ smallest }) {
      change({ isChecked: true });
      if (smallest) openWrongCase(smallest, {});
      else if (untried() >= 0) turnTo(untried());
    },
    recall: ({ smallest }) => markCells(smallest),
  });
  /** @param {string} tiebreak */
  function tryNext(tiebreak) {
    if (!inputs().includes(tiebreak)) change({ added: [...hunt().added, tiebreak] });
    turnTo(inputs().indexOf(tiebreak));
    copy.focus();
  }
  const copy = copyButton(say.copyInput, input, { class: "small" });
  const forget = () => change(NEW_HUNT);
  return [
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, () => say.runOn(at() + 1, inputs().length)),
      h(
        "div",
        { class: "row spread", hidden: () => inputs().length === 1 },
        iconButton("back", say.previous, () => turnTo(at() - 1), { usable: () => at() > 0 }),
        iconButton("next", say.next, () => turnTo(at() + 1), { usable: () => at() < inputs().length - 1 }),
      ),
    ),
    row(
      copy,
      button(say.download, () => download("input.txt", new Blob([input()], { type: "text/plain" })), {
        class: "small",
      }),
    ),
    outputBox(say.pasteOutput, () => outputs()[at()] ?? "", setOutput, say.emptyMeans),
    row(trigger, button(say.startOver, forget, { hidden: () => outputs().every((output) => output === undefined) })),
    failure,
    changing(
      () => [finding()],
      () => {
        const verdict = finding();
        if (!verdict) return [];
        const { smallest } = verdict;
        const isClean = !smallest && !verdict.tally.hint;
        return [
          ...verdictView(verdict, smallest, () => smallest && openWrongCase(smallest, {}), tryNext),
          isClean && message(untried() >= 0 ? "warn" : "good", untried() >= 0 ? say.goOn : say.nothingFound),
        ];
      },
    ),
  ];
}

/** The open source, if it is still to be had. Otherwise the board on show stands alone. */
function openInput() {
  const data = visit.source && pasteOf(visit.source.id);
  return visit.source && data ? { source: visit.source, data } : null;
}

/** @param {Verdict} verdict */
function openFirstWrongCase({ first }) {
  if (!first) return;
  const { example, seed, draft, caseIndex } = visit;
  openWrongCase(first, {
    example,
    seed,
    draft,
    ...contextOfCase(openInput() ? first.case - 1 : caseIndex, first.puzzle),
  });
}

export function loadedInputFlow() {
  const say = partWords.debug;
  function subject() {
    const source = openInput()?.source;
    return source && source.count > 1 ? `${source.id} ${source.isSettled}` : nameOfPuzzle();
  }
  const { trigger, failure, finding } = check({
    name: "loaded",
    label: say.check,
    question: () => [subject(), work.loaded.output],
    wasAsked: () => work.loaded.checked === subject(),
    ask(remote) {
      const [open, { output }] = [openInput(), work.loaded];
      if (open) return remote.call("checkSource", open.source, open.data, output);
      return remote.call("checkAnswers", [{ input: linkTo(fragmentOfPuzzle("replay")), output }]);
    },
    finish(verdict) {
      changeWork({ loaded: { ...work.loaded, checked: subject() } });
      openFirstWrongCase(verdict);
    },
    recall: ({ first }) => markCells(first),
  });
  return [
    h("p", { class: "soft" }, () => say.loadedMeans(openInput()?.source.count ?? 1)),
    outputBox(
      say.yourOutput,
      () => work.loaded.output,
      (output) => changeWork({ loaded: { output, checked: null } }),
      say.emptyMeans,
    ),
    row(trigger),
    failure,
    changing(
      () => [finding()],
      () => {
        const verdict = finding();
        return verdict ? verdictView(verdict, verdict.first, () => openFirstWrongCase(verdict)) : [];
      },
    ),
  ];
}
