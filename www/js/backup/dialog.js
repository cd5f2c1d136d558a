// The dialog that saves the user's work to a file, and loads such a file.

import { button, download, message, provided, row, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { fileButton } from "../app/file-button.js";
import { update } from "../app/state.js";
// Importing it also migrates release 1.1's stored code, so that a backup has that too.
import { forgetEmptyEditors } from "../judge/programs/current.js";
import { today } from "../locales/helpers/format.js";
import { LARGEST_FILE_BYTES, countItems, loadBackup, writeBackup } from "./file.js";
import { say } from "./words.js";

/** @import { Loaded, Refused } from "./file.js" */

const MOST_PLACES_SHOWN = 5;

/** The file that was last loaded, until the dialog closes. @type {{ name: string, result: Loaded | Refused } | null} */
let last = null;

export const title = () => say.title;

export function leave() {
  last = null;
}

/** @param {File} file */
export async function takeBackup(file) {
  // A folder, or a file that has gone, cannot be read.
  const text = file.size > LARGEST_FILE_BYTES ? null : await file.text().catch(() => "");
  last = { name: file.name, result: text === null ? { code: "tooLarge" } : loadBackup(text) };
  forgetEmptyEditors();
  update({ dialog: "backup" });
}

function saveFile() {
  download(`chainfall-${today()}.json`, new Blob([writeBackup()], { type: "application/json" }));
}

/** Empty if there is nothing. @param {Loaded["added"]} counts */
function listOf(counts) {
  const names = /** @type {(keyof typeof counts)[]} */ (Object.keys(say.counts));
  return names.flatMap((name) => (counts[name] > 0 ? [say.counts[name](counts[name])] : [])).join(", ");
}

function whatIsHere() {
  const items = listOf(countItems());
  return items ? say.here(items) : say.empty;
}

export function content() {
  const save = button(say.save, saveFile, { class: "primary", autofocus: true });
  const load = fileButton(say.load, ([file]) => takeBackup(file), { accept: ".json" });
  return [h("p", {}, say.why), soft(whatIsHere), row(save, load), provided(() => last, report)];
}

/** @param {NonNullable<typeof last>} file */
function report({ name, result }) {
  if ("code" in result) return message("bad", say.refused[result.code](name), " ", say.unchanged);
  const { added, known, noRoom, damaged } = result;
  const items = listOf(added);
  const places = damaged.slice(0, MOST_PLACES_SHOWN).join(", ") + (damaged.length > MOST_PLACES_SHOWN ? ", …" : "");
  return [
    message(items ? "good" : "warn", items ? say.added(items) : say.nothingAdded, known > 0 && ` ${say.known(known)}`),
    noRoom > 0 && message("bad", say.noRoom(noRoom)),
    damaged.length > 0 && message("bad", say.damaged(damaged.length, places)),
  ];
}
