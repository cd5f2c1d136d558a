// The head of the list of problems: "Another problem", and the user's own.

import { loadOwnProblems } from "../app/load-feature.js";
import { button, iconButton } from "../app/controls.js";
import { h } from "../app/dom.js";
import { UndoDeletes } from "../app/undo-deletes.js";
import { visit } from "../app/visit.js";
import { words } from "../locales/words.js";
import { listProblems } from "./store.js";
import { say } from "./words.js";

/** @import { Kept } from "./store.js" */

export const undoDeletes = new UndoDeletes();

/** @type {(picture: string, title: string, note: string) => HTMLElement[]} */
const label = (picture, title, note) => [
  h("span", { class: "picture", "aria-hidden": true }, picture),
  h("b", {}, title),
  h("span", { class: "soft" }, note),
];

/** @type {(kept: Kept, matches: (name: string) => boolean) => HTMLElement} */
function keptTile({ id, title, samples, saved }, matches) {
  const date = new Date(saved).toLocaleDateString(words.language);
  const name = title.trim() || say.untitled;
  const remove = async () => undoDeletes.add((await loadOwnProblems()).deleteProblem(id));
  const open = async () => (await loadOwnProblems()).openKept(id);
  const preview = samples[0]?.input.slice(0, 200) ?? "";
  return h(
    "li",
    { class: "own-tile", hidden: () => !matches(name) },
    button(label(preview, name, date), open, { "aria-current": () => visit.problem?.id === id, "data-problem": id }),
    iconButton("close", say.remove(name), remove, { class: "icon corner" }),
  );
}

/** "Another problem" stays whatever is searched for, since it is the answer when nothing is found. @param {(name: string) => boolean} matches */
export function ownTiles(matches) {
  const start = async () => (await loadOwnProblems()).startProblem();
  const another = button(label("+", say.another, say.anotherMeans), start, { "data-problem": "another" });
  return [h("li", { class: "own-tile new" }, another), listProblems().map((kept) => keptTile(kept, matches))];
}
