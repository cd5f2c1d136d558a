// The judge's output for all the cases that are open, ready to copy.

import { copyButton, output, provided, smallButton, spread } from "../app/controls.js";
import { h, whenChanged } from "../app/dom.js";
import { isSameLine } from "../app/lines.js";
import { memoizeLast } from "../app/memoize.js";
import { pasteOf } from "../app/pastes.js";
import { bestLine, isProven } from "../app/results.js";
import { setOnShow } from "../app/session.js";
import { state } from "../app/state.js";
import { fragmentOfPuzzle, lineOnShow, visit } from "../app/visit.js";
import { wallTrouble } from "../board/status.js";
import { replay, unwrap } from "../engine/engine.js";
import { descriptionOf, fitsJudge, gameOf, isSolvable } from "../engine/puzzle.js";
import { nameOfSource } from "../engine/reader.js";
import { words } from "../locales/words.js";
import { answerRest, batch, followCases, recordAnswer } from "./answers.js";
import { say } from "./words.js";

const LONGEST_SHOWN = 20_000;

/** @type {(...dependsOn: unknown[]) => import("./answers.js").Cases | null} */
const findCases = memoizeLast(() => {
  const { source, set } = visit;
  // Asking for the answer of one challenge must not show those of the others.
  if (source?.isChallenge) return null;
  const data = source && source.count > 1 && pasteOf(source.id);
  if (data) return { name: nameOfSource(source), count: source.count, data, options: source.options };

  const puzzles = setOnShow()?.boards.map(({ puzzle }) => puzzle) ?? [];
  const isOneInput = puzzles.every((puzzle) => gameOf(puzzle) === gameOf(visit.puzzle) && fitsJudge(puzzle));
  if (puzzles.length < 2 || set?.isChallenge || !isOneInput) return null;
  const links = puzzles.map((puzzle) => `#${fragmentOfPuzzle(puzzle)}`).join("\n");
  return { name: links, count: puzzles.length, data: links, options: {} };
});

/** The cases of the open paste, or the boards of a set that could be one input. Null for a board by itself. */
export const severalCases = () => findCases(visit.source, visit.set, visit.puzzle);

/** The output for the one puzzle on show; empty until it is proven. */
function singleOutput() {
  const line = isSolvable(visit.puzzle) ? isProven() && bestLine() : [];
  if (!line || wallTrouble()) return "";
  if (isSameLine(line, lineOnShow())) return state.replay.judgeOutput(visit.caseIndex + 1);
  const best = unwrap(replay(visit.puzzle, line));
  const text = best.judgeOutput(visit.caseIndex + 1);
  best.free();
  return text;
}

/** The answers in their order, with the gaps named. */
function batchOnShow(/** @type {number} */ count) {
  let text = "";
  for (let index = 0; index < count; index++) {
    if (text.length > LONGEST_SHOWN) return `${text}…`;
    const first = index;
    while (!batch.answers[first] && index + 1 < count && !batch.answers[index + 1]) index++;
    text += batch.answers[first] ?? `${say.output.gap(first + 1, index + 1)}\n`;
  }
  return text;
}

export function judgeOutput() {
  let single = "";
  let shown = "";
  whenChanged(
    () => [severalCases(), visit.puzzle, isProven()],
    () => {
      followCases(severalCases());
      single = singleOutput();
      // The page's own search has every core, so it may be the first to prove a slow case.
      if (severalCases() && single) recordAnswer(visit.caseIndex, single);
    },
  );
  const total = () => severalCases()?.count ?? 1;
  whenChanged(
    () => [single, batch, batch.done, wallTrouble()],
    () => (shown = severalCases() ? batchOnShow(total()) : single || wallTrouble() || say.output.waiting),
  );

  const isWhole = () => (severalCases() ? batch.done === total() : single !== "");
  const box = output(say.output.title, () => shown);
  box.classList.toggle("from-bottom", descriptionOf(gameOf(visit.puzzle)).info.answer === "board");
  function stopOrResume() {
    const cases = severalCases();
    if (batch.running) batch.running.abort();
    else if (cases) answerRest(cases);
  }
  const whole = () => (severalCases() ? batch.answers.join("") : single);
  const progress = () =>
    spread(
      h("span", { class: "soft" }, () => say.output.progress(batch.done, total())),
      smallButton(() => (batch.running ? words.stop : words.answer.resume), stopOrResume),
    );
  return [
    spread(h("h2", {}, say.output.title), copyButton(say.output.copy, whole, { usable: isWhole })),
    box,
    provided(() => severalCases() !== null && !isWhole(), progress),
  ];
}
