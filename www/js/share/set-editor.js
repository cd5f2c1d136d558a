// The part of Share that gives boards titles and notes, and arranges them in a set.

import { button, changing, field, iconButton, soft, stack } from "../app/controls.js";
import { h } from "../app/dom.js";
import { changeVisit, fragmentOfPuzzle } from "../app/visit.js";
import { thumbnail } from "../board/small-board.js";
import { listDrafts } from "../build/drafts.js";
import { openLink, setLimits } from "../engine/engine.js";
import { saveSet, untitled } from "../sets/edit.js";
import { wholeSet } from "./link.js";
import { say } from "./words.js";

/** @import { BoardSet, Member } from "../engine/engine.js" */

const puzzlesOf = (/** @type {BoardSet} */ set) => set.boards.map(({ puzzle }) => puzzle);

export function setEditor() {
  function fields() {
    const { title, boards } = wholeSet();
    const limits = setLimits();
    return [
      boards.length > 1 && textField("title", say.setTitle, title, (title) => saveSet({ ...wholeSet(), title })),
      boards.map(boardEditor),
      soft(say.limits(limits.title, limits.note, limits.boards)),
      boards.length < limits.boards && boardsToAdd(),
    ];
  }
  const keys = () => [...puzzlesOf(wholeSet()), wholeSet().shown];
  return h("details", {}, h("summary", {}, say.titles), changing(keys, fields));
}

/** The set is then no longer the cases of its paste. @param {(boards: Member[]) => Member[]} change */
function arrange(change) {
  const set = wholeSet();
  const boards = change(set.boards);
  const shown = boards.indexOf(set.boards[set.shown]);
  changeVisit({ source: null, caseIndex: shown, otherCases: {} });
  saveSet({ ...set, boards, shown });
}

/** @type {(kind: "title" | "note", label: string, value: string, change: (text: string) => void) => HTMLElement} */
function textField(kind, label, value, change) {
  const maxlength = setLimits()[kind];
  const oninput = () => change(box.value.slice(0, maxlength));
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = h(kind === "note" ? "textarea" : "input", { value, maxlength, oninput });
  return field(label, box);
}

/** @type {(board: Member, index: number, boards: Member[]) => HTMLElement} */
function boardEditor(board, index, { length }) {
  const number = length > 1 ? index + 1 : null;
  /** @type {(kind: "title" | "note", label: string) => HTMLElement} */
  const text = (kind, label) =>
    textField(kind, label, board[kind], (value) => {
      const set = wholeSet();
      saveSet({ ...set, boards: set.boards.with(index, { ...set.boards[index], [kind]: value }) });
    });
  const moveUp = () => arrange((boards) => boards.toSpliced(index - 1, 2, boards[index], boards[index - 1]));
  const leaveOut = () => arrange((boards) => boards.toSpliced(index, 1));
  const buttons = number !== null && [
    iconButton("up", say.moveUp(number), moveUp, { usable: () => index > 0 }),
    iconButton("close", say.leaveOut(number), leaveOut, { usable: () => index !== wholeSet().shown }),
  ];
  const fields = stack(text("title", say.titleOf(number)), text("note", say.noteOf(number)));
  return h("div", { class: "bar member" }, thumbnail(board.puzzle), fields, stack(buttons));
}

/** The boards of a draft, which may be a set. @param {{ link: string }} draft */
function boardsOfDraft({ link }) {
  const read = openLink(link);
  if (!read.ok) return [];
  return read.value.set ? puzzlesOf(read.value.set) : [read.value.scene.puzzle];
}

function boardsToAdd() {
  // Equal puzzles have equal links.
  const drafted = listDrafts().flatMap(boardsOfDraft);
  const built = new Map(drafted.map((puzzle) => [fragmentOfPuzzle(puzzle), puzzle]));
  for (const puzzle of puzzlesOf(wholeSet())) built.delete(fragmentOfPuzzle(puzzle));
  const tiles = [...built.values()].map((puzzle, index) => {
    const add = () => arrange((boards) => [...boards, untitled(puzzle)]);
    return button(thumbnail(puzzle), add, { class: "tile", "aria-label": say.addBoard(index + 1) });
  });
  return [soft(tiles.length > 0 ? say.addBoards : say.howToAdd), h("div", { class: "gallery" }, tiles)];
}
