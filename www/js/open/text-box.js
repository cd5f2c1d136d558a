// The Open dialog's text box, which marks the line that could not be read and helps to mend it.

import { follow } from "../app/dom.js";
import { codeArea } from "../app/text-boxes.js";
import { Refusal } from "../engine/engine.js";
import { LONGEST_KEPT_TEXT } from "../engine/text.js";
import { changeIntake, dropTriedChoice, intake, submit, takeText } from "./intake.js";
import { say } from "./words.js";

const faultyLine = () => (intake.error instanceof Refusal && intake.text ? intake.error.problem.line : null);

export function textBox() {
  const box = codeArea({
    rows: 6,
    // On a phone the focus would bring up a keyboard over the gallery.
    autofocus: matchMedia("(pointer: fine)").matches || faultyLine() !== null,
    placeholder: say.placeholder,
    class: () => (faultyLine() ? "marked" : null),
    style: () => `--line-index: ${(faultyLine() ?? 1) - 1}`,
    "aria-invalid": () => intake.error !== null,
    value: () => intake.text,
    oninput: () => changeIntake({ text: box.value, longData: null, error: null }),
    onbeforeinput() {
      const isAllSelected = box.value !== "" && box.selectionEnd - box.selectionStart === box.value.length;
      if (isAllSelected) dropTriedChoice();
    },
    onkeydown({ key, ctrlKey, metaKey }) {
      if (key === "Enter" && (ctrlKey || metaKey)) submit();
    },
    onpaste(event) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_KEPT_TEXT) return selectWhatPasteReplaces(box, text);
      event.preventDefault();
      takeText(text);
    },
  });
  function showError() {
    showFault(box);
    // Again once the dialog is open, if the fault is what opens it.
    requestAnimationFrame(() => showFault(box));
  }
  follow(() => intake.error, showError);
  // What was opened last is selected, so that the next paste replaces it.
  if (!intake.error) box.select();
  return box;
}

/**
 * The marked line, to be typed or pasted over. Where rows are missing no line is wrong, so it is only a line's end.
 * @param {HTMLTextAreaElement} box
 */
function faultyRange(box) {
  const line = faultyLine();
  if (!line || !(intake.error instanceof Refusal)) return null;
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  const isMissing = intake.error.problem.cause.code === "missingRows";
  return { line, start: isMissing ? end : end - lines[lines.length - 1].length, end };
}

/** @param {HTMLTextAreaElement} box */
function showFault(box) {
  const range = faultyRange(box);
  if (!range) return;
  box.focus();
  box.setSelectionRange(range.start, range.end);
  box.scrollTop = (range.line - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

/**
 * Unless the user has moved the caret, one pasted line mends the marked one, and a whole text replaces the text.
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 */
function selectWhatPasteReplaces(box, text) {
  const range = faultyRange(box);
  if (!range || box.selectionStart !== range.start || box.selectionEnd !== range.end) return;
  const lineCount = (/** @type {string} */ whole) => whole.trim().split("\n").length;
  const areRowsMissing = range.start === range.end;
  // Where rows are missing, a few lines are those rows.
  const isWholeText = lineCount(text) > 1 && (!areRowsMissing || lineCount(text) >= lineCount(box.value));
  if (isWholeText) box.select();
  else if (areRowsMissing) box.setRangeText("\n", range.end, range.end, "end");
  else if (text.endsWith("\n")) box.setSelectionRange(range.start, range.end + 1);
}
