// The open input as text. The replay follows each edit that leaves a legal input, and any other is explained.

import { changing, field, message, provided, row, smallButton, soft } from "../app/controls.js";
import { follow } from "../app/dom.js";
import { explain } from "../app/notices.js";
import { replacePuzzle } from "../app/session.js";
import { openSource } from "../app/source.js";
import { state, update } from "../app/state.js";
import { newId, tabStorage } from "../app/storage.js";
import { codeArea } from "../app/text-boxes.js";
import { goTo, lastIndex } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { saveInputButton } from "../board/save-input.js";
import { Refusal } from "../engine/engine.js";
import { engineModule } from "../engine/modules.js";
import { fitsLink, gameOf, inputOf } from "../engine/puzzle.js";
import { titleOf } from "../locales/titles.js";
import { errorWords } from "../locales/errors.js";
import { say } from "./words.js";

/** @import { Input, Puzzle, Scene } from "../../pkg/engine.js" */

/** Typing goes on for this long before the text is read. */
const PAUSE_MS = 150;

/** The id of the visit that the last edit made. */
let editedVisit = "";

const tooLarge = () => [soft(say.input.tooLarge), row(saveInputButton({ class: "small" }))];

export const inputEditor = () =>
  changing(
    () => [fitsLink(visit.puzzle)],
    ([fits]) => (fits ? textBox() : tooLarge()),
  );

/** The address holds the last legal input. Text that is not legal is kept apart, for a reload or Back. */
const keyOfUnreadText = () => `typed:${visit.id}`;

function textBox() {
  /** The puzzle that the text in the box last gave. @type {Puzzle | null} */
  let shown = null;
  /** @type {Refusal | Input["notes"]} */
  let outcome = [];
  let timer = 0;

  async function readTyped() {
    const { read } = await engineModule();
    if (!box.isConnected) return;
    const input = read(box.value, { game: gameOf(visit.puzzle) });
    tabStorage.save(keyOfUnreadText(), input.ok ? null : { text: box.value });
    outcome = input.ok ? input.value.notes : new Refusal(input.error);
    update();
    if (!input.ok) return;
    const { length } = input.value;
    const { puzzle } = /** @type {Scene} */ (input.value.scene(0));
    input.value.free();
    if (length > 1) return void (await openSource(box.value, { game: gameOf(puzzle) }));
    shown = puzzle;
    showEdited(puzzle);
  }

  const box = codeArea({
    class: "input-text",
    "aria-invalid": () => outcome instanceof Refusal,
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(readTyped, PAUSE_MS);
    },
  });
  /** @param {Puzzle} puzzle */
  function fill(puzzle) {
    if (puzzle === shown) return;
    clearTimeout(timer);
    outcome = [];
    const unread = tabStorage.load(keyOfUnreadText())?.text;
    box.value = typeof unread === "string" ? unread : inputOf(puzzle);
    box.rows = Math.min(box.value.split("\n").length, 10);
    if (typeof unread === "string") readTyped();
  }
  function remarks() {
    if (outcome instanceof Refusal) return refusalView(outcome, box.value);
    return outcome.map((note) => message("warn", errorWords.note(note, note.line ? [note.line] : [])));
  }
  follow(() => visit.puzzle, fill);
  return [field(say.input.label, box), provided(() => outcome, remarks)];
}

/** Keeps the place in the replay. The first edit is a new history entry, so that Back undoes it. @param {Puzzle} puzzle */
function showEdited(puzzle) {
  const { cursor } = state;
  const wasAtEnd = cursor === lastIndex();
  if (visit.id !== editedVisit) editedVisit = newId();
  replacePuzzle({ puzzle, id: editedVisit });
  goTo(wasAtEnd ? lastIndex() : Math.min(cursor, lastIndex()));
}

/** @type {(refusal: Refusal, text: string) => import("../app/dom.js").Child} */
function refusalView(refusal, text) {
  const { cause } = refusal.problem;
  const other = cause.code === "otherGame" && cause.found;
  return [
    message("bad", `${explain(refusal)} ${say.input.lastLegal}`),
    other && row(smallButton(say.input.openAs(titleOf(other)), () => openSource(text, { game: other }))),
  ];
}
