// The code editor. There is one for the life of the page, so that its undo history outlasts every view.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, drawSelection, keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { follow, whenChanged } from "../../app/dom.js";
import { state } from "../../app/state.js";
import { currentProgram, editSource, keepLanguage } from "../programs/current.js";
import { isProgram } from "../programs/languages.js";
import { breakpointsIn } from "./breakpoints.js";
import { breakpointMarks, gutter } from "./gutter.js";
import { notePaste } from "./other-problem.js";
import { say } from "./words.js";

/** @import { Text } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Language } from "../programs/languages.js" */
/** @typedef {{ line: number, kind: "faulty" | "running" }} MarkedLine `kind` is its class in the style sheet. */
/**
 * @typedef {object} Host What the editor needs of the screen around it.
 * @property {(language: Language) => string} starter
 * @property {() => void} run
 * @property {() => void} judge
 * @property {() => void} onEdit
 * @property {() => MarkedLine | null} markedLine
 * @property {() => boolean} isInSight
 */

const GRAMMARS = { python, c: cpp, cpp, java, javascript };

// The parts of the configuration that change.
const grammar = new Compartment();
const labels = new Compartment();
const fontSize = new Compartment();
const lineMark = new Compartment();
const breakpoints = new Compartment();
const undoHistory = new Compartment();

/** @type {Host} */
let host;
/** The program as the user's last edit left it. An editor that they have emptied does not get the starter back. */
let edited = /** @type {unknown} */ (null);

/** @type {(key: string, action: "run" | "judge") => import("@codemirror/view").KeyBinding} */
function shortcut(key, action) {
  function run() {
    host[action]();
    return true;
  }
  return { key, run };
}

const view = new EditorView({
  extensions: [
    gutter,
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    // The browser draws no selection while the search box has the focus, and only one of several.
    drawSelection(),
    EditorState.allowMultipleSelections.of(true),
    indentOnInput(),
    indentUnit.of("    "),
    syntaxHighlighting(classHighlighter),
    keymap.of([shortcut("Mod-Enter", "judge"), shortcut("Mod-'", "run"), indentWithTab]),
    keymap.of([...closeBracketsKeymap, ...searchKeymap, ...defaultKeymap, ...historyKeymap]),
    [grammar, labels, fontSize, lineMark, breakpoints].map((part) => part.of([])),
    undoHistory.of(history()),
    // The page takes dropped files as a whole, and decodes them.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length), paste: onPaste }),
    EditorView.updateListener.of(onUpdate),
  ],
});

/** @type {(part: Compartment, extension: import("@codemirror/state").Extension) => void} */
const configure = (part, extension) => view.dispatch({ effects: part.reconfigure(extension) });

const isUnwritten = () => currentProgram().source === "";

function wantedText() {
  const program = currentProgram();
  return program === edited ? program.source : program.source || host.starter(program.language);
}

/** A whole program takes the starter's place, wherever the caret is. @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (isUnwritten() && isProgram(text)) view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
}

/** @param {ViewUpdate} update */
function onUpdate({ docChanged, changes, state, startState, transactions }) {
  if (!docChanged || state.doc.toString() === wantedText()) return;
  let isWholeReplaced = false;
  changes.iterChangedRanges((from, to) => (isWholeReplaced ||= to - from === startState.doc.length));
  // Whoever writes into a starter means its language, however little of that the code shows yet.
  if (isUnwritten() && !isWholeReplaced) keepLanguage();
  editSource(state.doc.toString(), isWholeReplaced);
  edited = currentProgram();
  const isPaste = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
  if (isPaste && isWholeReplaced && isProgram(state.doc.toString())) notePaste();
  host.onEdit();
}

/** Its element, following the state for as long as the region around it lasts. */
export function editorElement(/** @type {Host} */ given) {
  host = given;
  const label = EditorView.contentAttributes.of({ "aria-label": say.label, tabindex: "0" });
  const phrases = EditorState.phrases.of(say.phrases);
  configure(labels, [placeholder(say.placeholder), label, phrases]);
  follow(wantedText, showText);
  follow(() => currentProgram().language, showLanguage);
  follow(() => state.settings.fontSize, showFontSize);
  whenChanged(() => [host.markedLine()?.line, host.markedLine()?.kind, host.isInSight()], markLine);
  follow(() => breakpointsIn(wantedText()), showBreakpoints);
  return view.dom;
}

/** Another program starts with no undo history, since an undo would write the last one over it. */
function showText() {
  const text = wantedText();
  if (view.state.doc.toString() === text) return;
  const changes = { from: 0, to: view.state.doc.length, insert: text };
  view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, effects: undoHistory.reconfigure([]) });
  configure(undoHistory, history());
}

const showLanguage = () => configure(grammar, GRAMMARS[currentProgram().language]());

const showFontSize = () =>
  configure(fontSize, EditorView.theme({ ".cm-scroller": { fontSize: `${state.settings.fontSize}px` } }));

const showBreakpoints = () => configure(breakpoints, breakpointMarks(breakpointsIn(wantedText())));

/** @type {(doc: Text, line: number | undefined) => number | null} */
const startOfLine = (doc, line) => (line && line <= doc.lines ? doc.line(line).from : null);

function markLine() {
  const marked = host.markedLine();
  // Worked out for each text, since a position in the last one may lie past the end of the next.
  const mark = EditorView.decorations.compute(["doc"], ({ doc }) => {
    const from = startOfLine(doc, marked?.line);
    return Decoration.set(from === null ? [] : [Decoration.line({ class: marked?.kind }).range(from)]);
  });
  configure(lineMark, mark);
  const start = startOfLine(view.state.doc, marked?.line);
  if (start === null) return;
  // A loop that is being watched stays still.
  const y = marked?.kind === "running" ? "nearest" : "center";
  view.dispatch({ effects: EditorView.scrollIntoView(start, { y, yMargin: 40 }) });
}

/** As one step of the undo history. @type {(from: number, to: number, insert: string) => void} */
export function replaceRange(from, to, insert) {
  const annotations = isolateHistory.of("full");
  view.dispatch({ changes: { from, to, insert }, selection: { anchor: from }, scrollIntoView: true, annotations });
}

/** @param {number} [line] To put the caret on. */
export function focusLine(line) {
  const start = startOfLine(view.state.doc, line);
  view.focus();
  if (start !== null) view.dispatch({ selection: { anchor: start }, scrollIntoView: true });
}
