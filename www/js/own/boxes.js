// The boxes that a problem's texts and programs are typed, pasted or dropped in.

import { row, select } from "../app/controls.js";
import { fileButton } from "../app/file-button.js";
import { warn } from "../app/notices.js";
import { boundTo, codeArea } from "../app/text-boxes.js";
import { hasSource } from "../judge/programs/current.js";
import { languageOfFile, readFiles } from "../judge/programs/files.js";
import { LANGUAGE_CHOICES, likelyLanguages } from "../judge/programs/languages.js";
import { changeProblem, contentOf } from "./store.js";
import { say } from "./words.js";

/** @import { Attributes, Child } from "../app/dom.js" */
/** @typedef {(text: string, fileName?: string) => void} Change */

/** @type {(file: File, change: Change) => Promise<void>} */
async function takeFile(file, change) {
  const { programs, others } = await readFiles([file]);
  const text = programs[0]?.source ?? others[0].data;
  if (typeof text === "string") change(text.replace(/\r\n?/g, "\n"), file.name);
  else warn("files", "puzzle", () => say.fileTooLarge(file.name));
}

/** @type {(text: () => string, change: Change, attributes: Attributes) => HTMLTextAreaElement} */
export function textBox(text, change, attributes) {
  return codeArea({
    class: "compact",
    ...boundTo(text, change),
    ondrop(event) {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      // Anywhere else on the page, a program goes to the editor.
      event.stopPropagation();
      takeFile(event.dataTransfer.files[0], change);
    },
    ...attributes,
  });
}

/** @type {(id: string, name: "right" | "generator", ...actions: Child[]) => Child[]} */
export function codeBox(id, name, ...actions) {
  const code = () => contentOf(id)[name];
  /** @type {Change} */
  function change(source, fileName) {
    const likely = likelyLanguages(source);
    // A language that the user has corrected stays while they edit the code.
    const staysChosen = likely.includes(code().language) || `${likely}` === `${likelyLanguages(code().source)}`;
    const guessed = staysChosen ? code().language : likely[0];
    const language = fileName ? languageOfFile(fileName, source) : guessed;
    changeProblem(id, { [name]: { language, source } });
  }
  const rows = () => Math.max(3, Math.min(code().source.split("\n").length, name === "generator" ? 24 : 8));
  const attributes = { rows, placeholder: say[name].placeholder, "aria-label": say[name].name, "data-code-box": name };

  const languages = select(
    LANGUAGE_CHOICES,
    () => code().language,
    (language) => changeProblem(id, { [name]: { ...code(), language } }),
    { "aria-label": say[name].language, hidden: () => !hasSource(code()) },
  );
  const choose = fileButton(say.chooseFile, ([file]) => takeFile(file, change), {
    class: "small",
    hidden: () => hasSource(code()),
  });
  return [textBox(() => code().source, change, attributes), row(languages, actions, choose)];
}
