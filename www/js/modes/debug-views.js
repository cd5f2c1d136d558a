// How Debug shows what it found: answers and boards side by side, and the likely mistakes.

import { boardText, judgeInput, replay, unwrap } from "../engine/engine.js";
import { MISTAKES_IN_KOREAN } from "../games/ko-mistakes.js";
import { nameOfPuzzle } from "../state/debug-work.js";
import { descriptionOf, gameOf, symbolOf } from "../state/puzzle.js";
import { visit } from "../state/visit.js";
import { button, changing, copyButton, field, message, output, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { partWords, words } from "../wording/words.js";

/** @import { Answer, Board, Puzzle, Suspect, Tiebreak, Verdict, WrongCase } from "../engine/engine.js" */
/** @import { Child } from "../ui/dom.js" */

/** With more suspects, their boards would bury the one that tells them apart. */
const MOST_ILLUSTRATED = 2;

/** @type {(label: string, current: () => string, change: (text: string) => unknown, placeholder: string) => HTMLElement} */
export function outputBox(label, current, change, placeholder) {
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    placeholder,
    value: current,
    oninput: () => change(box.value),
  });
  return field(label, box);
}

export const copyCaseButton = () =>
  copyButton(partWords.debug.copyCase, () => unwrap(judgeInput(visit.puzzle)), { class: "small" });

/** @type {(label: string, ...content: Child[]) => HTMLElement} */
const figure = (label, ...content) =>
  h("figure", {}, h("figcaption", { class: "soft" }, label), output(label, ...content));

/**
 * Two boards of one size, with the second's differing cells marked. Rows empty in both are left off the top.
 * @param {Puzzle} puzzle
 * @param {[label: string, board: Board]} right
 * @param {[label: string, board: Board]} wrong
 */
export function boardPair(puzzle, [rightLabel, right], [wrongLabel, wrong]) {
  const { width, height } = right;
  const highest = right.cells.findIndex((value, index) => value || wrong.cells[index]);
  const first = highest < 0 ? height - 1 : Math.floor(highest / width);
  const longest = Math.max(...descriptionOf(gameOf(puzzle)).info.alphabet.map(({ text }) => text.length));
  // Cells of several characters need a space between them.
  const widest = longest > 1 ? longest + 1 : 1;
  /** @param {Board} board */
  const text = (board) =>
    board.cells.slice(first * width).flatMap((value, offset) => {
      const index = first * width + offset;
      const symbol = symbolOf(gameOf(puzzle), value).padStart(widest);
      const number =
        index % width === 0 &&
        h("span", { class: "soft" }, `${offset ? "\n" : ""}${`${index / width}`.padStart(`${height - 1}`.length)} `);
      return [number, value === right.cells[index] ? symbol : h("mark", {}, symbol)];
    });
  return h("div", { class: "comparison" }, figure(rightLabel, ...text(right)), figure(wrongLabel, ...text(wrong)));
}

/** @type {(puzzle: Puzzle, answer: Answer) => string} */
function answerText(puzzle, answer) {
  if (answer.kind === "number") return `${answer.value}`;
  if (answer.kind === "numbers") return answer.values.join(" ");
  if (answer.kind === "board") return unwrap(boardText(gameOf(puzzle), answer.board));
  return answer.kind === "text" ? answer.text : partWords.debug.answers[answer.kind];
}

/** @type {(puzzle: Puzzle, expected: Answer, found: Answer, label: string) => HTMLElement} */
function answerPair(puzzle, expected, found, label) {
  const say = partWords.debug;
  if (expected.kind === "board" && found.kind === "board")
    return boardPair(puzzle, [say.rightAnswer, expected.board], [label, found.board]);
  return h(
    "div",
    { class: "comparison" },
    figure(say.rightAnswer, answerText(puzzle, expected)),
    figure(label, answerText(puzzle, found)),
  );
}

/**
 * @param {Verdict} verdict
 * @param {WrongCase | null} opened
 * @param {() => void} reopen
 * @param {(input: string) => void} [tryNext] Adds an input to the ones being run.
 * @returns {Child[]}
 */
export function verdictView({ tally, smallest, suspects, tiebreak, partial }, opened, reopen, tryNext) {
  const say = partWords.debug;
  const total = tally.right + tally.wrong + tally.missing;
  const hint = tally.hint && message("warn", say.hints[tally.hint]);
  if (!opened) return [message("good", say.allRight(total)), hint];
  const isOnShow = () => nameOfPuzzle() === nameOfPuzzle(opened.puzzle);
  const where = tryNext ? say.smallestOpen : say.firstOpen(opened.case);
  return [
    message("bad", say.tally(tally.wrong, tally.missing, total), " ", () => (isOnShow() ? where : "")),
    changing(
      () => [isOnShow()],
      () => [row(isOnShow() ? copyCaseButton() : button(say.reopen, reopen, { class: "small" }))],
    ),
    hint,
    answerPair(opened.puzzle, opened.expected, opened.found, say.yourAnswer),
    ...suspectsView(suspects, smallest),
    partial && h("p", { class: "soft" }, say.partial),
    ...(tiebreak ? tiebreakView(tiebreak, tryNext) : []),
  ];
}

/**
 * @param {Suspect[]} suspects
 * @param {WrongCase | null} shown The case to show each one's final board on.
 * @returns {Child[]}
 */
export function suspectsView(suspects, shown) {
  const say = partWords.debug;
  if (suspects.length === 0) return [h("p", {}, say.noSuspect)];
  const best = shown && unwrap(replay(shown.puzzle, shown.moves));
  const rightBoard = best?.boardAt(best.length - 1);
  const items = suspects.flatMap((suspect, index) => {
    const sentence = message(
      "warn",
      suspects.length > 1 && `${index + 1}. `,
      (words.language === "ko" && MISTAKES_IN_KOREAN[suspect.mistake]) || suspect.sentence,
    );
    // Where the answer is itself a board, it already stands above.
    if (!shown || !rightBoard || shown.found.kind === "board" || suspects.length > MOST_ILLUSTRATED) return [sentence];
    const isSame = suspect.board.cells.every((value, at) => value === rightBoard.cells[at]);
    return [
      sentence,
      !isSame &&
        boardPair(shown.puzzle, [say.rightEnd(shown.moves), rightBoard], [say.wrongEnd(suspect.moves), suspect.board]),
    ];
  });
  return [h("h3", {}, suspects.length === 1 ? say.oneSuspect : say.suspects(suspects.length)), ...items];
}

/** @type {(tiebreak: Tiebreak, tryNext?: (input: string) => void) => Child[]} */
function tiebreakView({ input, puzzle, expected, answers }, tryNext) {
  const say = partWords.debug;
  return [
    h("h3", {}, say.tiebreak),
    output(say.tiebreak, input),
    ...answers.map((answer, index) => answerPair(puzzle, expected, answer, say.withMistake(index + 1))),
    row(
      tryNext
        ? button(say.tryTiebreak, () => tryNext(input), { class: "small primary" })
        : copyButton(say.copyInput, () => input, { class: "small" }),
    ),
  ];
}
