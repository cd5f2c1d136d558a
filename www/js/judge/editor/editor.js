// The box that the user's code is edited in.

import { button } from "../../app/controls.js";
import { h, region } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { boundTo, codeArea } from "../../app/text-boxes.js";
import { currentProgram, editSource } from "../programs/current.js";
import { showPane } from "../screen/panes.js";
import { say } from "./words.js";

/** @import { Host } from "./code-mirror.js" */

/** @type {typeof import("./code-mirror.js") | null} */
let codeMirror = null;

/** A plain box stands in until CodeMirror has arrived, and for good if it does not. @param {Host} host */
export function editorBox(host) {
  if (!codeMirror) loadCodeMirror();
  const plainBox = codeArea({
    placeholder: say.placeholder,
    "aria-label": say.label,
    ...boundTo(() => currentProgram().source, editSource),
  });
  return region(
    h("div", { class: "editor" }),
    () => [codeMirror],
    () => {
      if (plainBox === document.activeElement) queueMicrotask(() => codeMirror?.focusLine());
      return codeMirror?.editorElement(host) ?? plainBox;
    },
  );
}

async function loadCodeMirror() {
  codeMirror = await import("./code-mirror.js").catch(() => null);
  update();
}

/** Edits the code as the user would, so that it can be undone. @type {(from: number, to: number, text: string) => void} */
export function replaceInEditor(from, to, text) {
  const { source } = currentProgram();
  if (codeMirror) codeMirror.replaceRange(from, to, text);
  else editSource(source.slice(0, from) + text + source.slice(to));
}

/**
 * Quotes a line, and puts the caret on it. After an edit, only its number is sure.
 * @type {(line: number | null, isOutdated: () => boolean) => HTMLElement | null}
 */
export function lineButton(line, isOutdated) {
  if (line === null) return null;
  const text = isOutdated() ? "" : currentProgram().source.split("\n")[line - 1]?.trim();
  function goToLine() {
    showPane("editor");
    requestAnimationFrame(() => codeMirror?.focusLine(line ?? undefined));
  }
  return button([say.line(line), text && h("code", { class: "ellipsis" }, text)], goToLine, {
    class: "small source-line",
  });
}
