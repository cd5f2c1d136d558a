// Build's card for the board as a whole: its game, size and numbers, and what can be done to all its cells.

import { button, card, changing, copyButton, field, fold, numberInput, row, select } from "../app/controls.js";
import { h } from "../app/dom.js";
import { focusBoard } from "../app/focus.js";
import { isSaved } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { judgeInput, unwrap } from "../engine/engine.js";
import { cascadeGames, descriptionOf, gameOf, infoOf } from "../engine/puzzle.js";
import { gameChoices, titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { bindDigits, refusedList, wallList } from "./digit-lists.js";
import { keyOfDraft, loadDraft } from "./drafts.js";
import { apply, newBoard, setGame, undoEdit } from "./editor.js";
import { say } from "./words.js";

/** @import { Edit } from "../engine/engine.js" */

const game = () => gameOf(visit.puzzle);
const small = { class: "small" };

export function boardCard() {
  function clear() {
    apply("clear");
    focusBoard();
  }
  return card(
    changing(() => [game()], numberFields),
    row(button(say.clear, clear, small)),
    fold("build", say.more, moreControls),
    h("p", { class: "soft", hidden: () => !keptSentence() }, keptSentence),
  );
}

function moreControls() {
  const hasJudgeInput = () => infoOf(visit.puzzle).hasJudgeInput;
  const canCopy = () => hasJudgeInput() && !refusedList();
  return [
    field(words.game, select(gameChoices(cascadeGames()), game, setGame)),
    row(
      button(say.settle, () => apply("settle"), { ...small, hidden: () => infoOf(visit.puzzle).isFull }),
      button(say.mirror, () => apply("mirror"), small),
      button(say.newBoard, newBoard, small),
    ),
    row(copyButton(say.copyInput, () => unwrap(judgeInput(visit.puzzle)), { ...small, usable: canCopy })),
    h("p", { class: "soft", hidden: hasJudgeInput }, say.beyondJudge),
  ];
}

function keptSentence() {
  const { origin, draft } = visit;
  if (origin) return say.converted(titleOf(gameOf(origin.puzzle)));
  if (!draft) return "";
  if (!isSaved(keyOfDraft(draft))) return say.notSaved;
  return loadDraft(draft) ? say.saved : "";
}

function numberFields() {
  const { sizes, number } = descriptionOf(gameOf(visit.puzzle)).info;
  const values = {
    columns: () => visit.puzzle.board.width,
    rows: () => visit.puzzle.board.height,
    number: () => infoOf(visit.puzzle).number,
  };
  /** @type {(label: string, name: keyof typeof values) => HTMLElement} */
  function numberField(label, name) {
    const input = numberInput(values[name], (value) => apply(/** @type {Edit} */ ({ [name]: value }), name));
    input.addEventListener("keydown", (event) => {
      // Once a number is entered, the undo key is about the board and not about the text.
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
      if (!isUndo || input.valueAsNumber !== values[name]()) return;
      event.preventDefault();
      undoEdit();
    });
    return field(label, input);
  }
  return [
    row(
      sizes === "free" && numberField(words.numbers.columns, "columns"),
      sizes === "free" && numberField(words.numbers.rows, "rows"),
      sizes === "square" && numberField(say.side, "rows"),
      number && numberField(words.numbers[number], "number"),
    ),
    ...(infoOf(visit.puzzle).wall.length > 0 ? wallField() : []),
  ];
}

function wallField() {
  const box = h("textarea", { rows: 3, inputmode: "numeric", spellcheck: "false" });
  return [field(say.wallInOrder, box), bindDigits(box, wallList, " ")];
}
