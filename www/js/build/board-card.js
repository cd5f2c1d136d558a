// Build's card for the board as a whole: its game, size and numbers, and what can be done to all its cells.

import {
  card,
  copyButton,
  field,
  fold,
  numberInput,
  provided,
  row,
  select,
  smallButton,
  soft,
} from "../app/controls.js";
import { h } from "../app/dom.js";
import { focusBoard } from "../app/focus.js";
import { isSaved } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { cascadeGames, descriptionOf, gameOf, infoOf, inputOf } from "../engine/puzzle.js";
import { gameChoices, titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { bindDigits, refusedList, wallList } from "./digit-lists.js";
import { keyOfDraft, loadDraft } from "./drafts.js";
import { apply, newBoard, setGame, undoEdit } from "./editor.js";
import { say } from "./words.js";

/** @import { Edit } from "../engine/engine.js" */

const game = () => gameOf(visit.puzzle);

export function boardCard() {
  function clear() {
    apply("clear");
    focusBoard();
  }
  return card(
    provided(game, numberFields),
    row(smallButton(say.clear, clear)),
    fold("build", say.more, moreControls),
    provided(keptSentence, soft),
  );
}

function moreControls() {
  const hasJudgeInput = () => infoOf(visit.puzzle).hasJudgeInput;
  const canCopy = () => hasJudgeInput() && !refusedList();
  return [
    field(words.game, select(gameChoices(cascadeGames()), game, setGame)),
    row(
      smallButton(say.settle, () => apply("settle"), { hidden: () => infoOf(visit.puzzle).isFull }),
      smallButton(say.mirror, () => apply("mirror")),
      smallButton(say.newBoard, newBoard),
    ),
    row(copyButton(say.copyInput, () => inputOf(visit.puzzle), { usable: canCopy })),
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
  const { sizes, number } = descriptionOf(game()).info;
  const rows = () => visit.puzzle.board.height;
  return [
    row(
      sizes === "free" && numberField(words.numbers.columns, "columns", () => visit.puzzle.board.width),
      sizes === "free" && numberField(words.numbers.rows, "rows", rows),
      sizes === "square" && numberField(say.side, "rows", rows),
      number && numberField(words.numbers[number], "number", () => infoOf(visit.puzzle).number),
    ),
    infoOf(visit.puzzle).wall.length > 0 && wallField(),
  ];
}

/** @type {(label: string, name: "columns" | "rows" | "number", current: () => number) => HTMLElement} */
function numberField(label, name, current) {
  const input = numberInput(current, (value) => apply(/** @type {Edit} */ ({ [name]: value }), name));
  input.addEventListener("keydown", (event) => {
    // Once a number is entered, the undo key is about the board and not about the text.
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!isUndo || input.valueAsNumber !== current()) return;
    event.preventDefault();
    undoEdit();
  });
  return field(label, input);
}

function wallField() {
  const box = h("textarea", { rows: 3, inputmode: "numeric", spellcheck: "false" });
  return [field(say.wallInOrder, box), bindDigits(box, wallList, " ")];
}
