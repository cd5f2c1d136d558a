// The part of Share that gives boards titles and notes, and arranges them in a set.

import { button, changing, field, iconButton, soft, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { fragmentOfPuzzle } from "../app/visit.js";
import { thumbnail } from "../board/small-board.js";
import { listDrafts } from "../build/drafts.js";
import { openLink, setLimits } from "../engine/engine.js";
import { arrange, saveSet, untitled } from "../sets/edit.js";
import { say } from "./words.js";

/** @import { BoardSet, Puzzle } from "../engine/engine.js" */

const puzzlesOf = (/** @type {BoardSet} */ set) => set.boards.map(({ puzzle }) => puzzle);

/** @param {() => BoardSet} set */
export function setEditor(set) {
  const limits = setLimits();
  const setTitle = () => textField("title", say.setTitle, set().title, (title) => saveSet({ ...set(), title }));
  const fields = changing(
    () => [...puzzlesOf(set()), set().shown],
    () => [
      set().boards.length > 1 && setTitle(),
      ...set().boards.map((_, index) => boardEditor(set, index)),
      soft(say.limits(limits.title, limits.note, limits.boards)),
      ...(set().boards.length < limits.boards ? boardsToAdd(set) : []),
    ],
  );
  return h("details", {}, h("summary", {}, say.titles), fields);
}

/** @type {(kind: "title" | "note", label: string, value: string, change: (text: string) => void) => HTMLElement} */
function textField(kind, label, value, change) {
  const maxlength = setLimits()[kind];
  const oninput = () => change(box.value.slice(0, maxlength));
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = h(kind === "note" ? "textarea" : "input", { value, maxlength, oninput });
  return field(label, box);
}

/** @type {(set: () => BoardSet, index: number) => HTMLElement} */
function boardEditor(set, index) {
  const { boards, shown } = set();
  const number = boards.length > 1 ? index + 1 : null;
  /** @type {(kind: "title" | "note", label: string) => HTMLElement} */
  const text = (kind, label) =>
    textField(kind, label, boards[index][kind], (value) => {
      const now = set();
      saveSet({ ...now, boards: now.boards.with(index, { ...now.boards[index], [kind]: value }) });
    });
  function moveUp() {
    const now = set();
    arrange(now, now.boards.toSpliced(index - 1, 2, now.boards[index], now.boards[index - 1]));
  }
  function leaveOut() {
    const now = set();
    arrange(now, now.boards.toSpliced(index, 1));
  }
  return h(
    "div",
    { class: "member" },
    thumbnail(boards[index].puzzle),
    stack(text("title", say.titleOf(number)), text("note", say.noteOf(number))),
    number !== null &&
      h(
        "div",
        {},
        iconButton("up", say.moveUp(number), moveUp, { usable: () => index > 0 }),
        iconButton("close", say.leaveOut(number), leaveOut, { usable: () => index !== shown }),
      ),
  );
}

/** The boards of a draft, which may be a set. @param {{ link: string }} draft */
function boardsOfDraft({ link }) {
  const read = openLink(link);
  if (!read.ok) return [];
  return read.value.set ? puzzlesOf(read.value.set) : [read.value.scene.puzzle];
}

/** @param {() => BoardSet} set */
function boardsToAdd(set) {
  // Equal puzzles have equal links.
  const keyOf = (/** @type {Puzzle} */ puzzle) => fragmentOfPuzzle("replay", puzzle);
  const drafted = listDrafts().flatMap(boardsOfDraft);
  const built = new Map(drafted.map((puzzle) => [keyOf(puzzle), puzzle]));
  for (const puzzle of puzzlesOf(set())) built.delete(keyOf(puzzle));
  /** @param {Puzzle} puzzle */
  function add(puzzle) {
    const now = set();
    arrange(now, [...now.boards, untitled(puzzle)]);
  }
  const tiles = [...built.values()].map((puzzle, index) =>
    button(thumbnail(puzzle), () => add(puzzle), { class: "tile", "aria-label": say.addBoard(index + 1) }),
  );
  return [soft(tiles.length > 0 ? say.addBoards : say.howToAdd), h("div", { class: "gallery" }, ...tiles)];
}
