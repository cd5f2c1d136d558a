// The Code tab's screen: the statement, board or verdict on the left, and the editor with its console on the right.

import { button, select } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { words } from "../locales/words.js";
import { earlierBoardButton } from "./cases/earlier-board.js";
import { setInput } from "./cases/input-box.js";
import { consoleView, failedLine, run } from "./console.js";
import { watchedLine } from "./debugger/frame.js";
import { debuggerView } from "./debugger/panel.js";
import { editorBox } from "./editor/editor.js";
import { blamedLine, currentVerdict, judge, verdictOn } from "./judging.js";
import { problemOf } from "./problems.js";
import { chooseLanguage, currentProgram, hasSource } from "./programs/current.js";
import { LANGUAGE_CHOICES } from "./programs/languages.js";
import { programNotes } from "./programs/notes.js";
import { submissionsPane } from "./programs/pane.js";
import { VERDICT_TONES } from "./programs/submissions.js";
import { warmUp } from "./run.js";
import { split } from "./screen/divider.js";
import { isNarrow, showPane } from "./screen/panes.js";
import { markOf } from "./stress-test.js";
import { isUnderWay, task } from "./task.js";
import { verdictPane } from "./verdict.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Pane } from "../app/visit.js" */
/** @import { Problem } from "./problem.js" */

/** The panes in the order of their tabs, each with whether it has anything to show. @type {Record<Pane, () => boolean>} */
const PANES = {
  problem: () => true,
  // With no board of its own, a problem has this pane only once a recording's view has loaded.
  board: () => Boolean(problemOf().puzzleOf ?? currentMode().isPrivate),
  editor: isNarrow,
  verdict: () => isUnderWay("judge", problemOf()) || verdictOn(problemOf()) !== null,
  submissions: () => true,
};

const paneInFront = () => (visit.pane && PANES[visit.pane]() ? visit.pane : "problem");
const isEditorInSight = () => !isNarrow() || paneInFront() === "editor";
export const isBoardInSight = () => paneInFront() === "board" || state.isPresenting;

/** @type {(name: Pane, ...children: Child[]) => HTMLElement} */
function pane(name, ...children) {
  const isBehind = () => paneInFront() !== name;
  return h("section", { class: `box pane ${name}-pane`, "aria-label": say.panes[name], hidden: isBehind }, children);
}

/** Fills an element afresh for each problem. @type {(element: HTMLElement, build: (problem: Problem) => Child) => HTMLElement} */
const byProblem = (element, build) =>
  region(
    element,
    () => [problemOf()],
    ([problem]) => build(problem),
  );

/** @type {import("../board/mode.js").Screen} */
export function codeScreen({ header, board, panel }) {
  const left = h(
    "div",
    { class: "left-side" },
    h("div", { class: "row side-header" }, header(), paneTabs()),
    byProblem(pane("problem"), statement),
    pane("board", earlierBoardButton(), h("div", { class: "stage" }, board()), panel()),
    byProblem(pane("verdict"), verdictPane),
    byProblem(pane("submissions"), ({ id, views }) => submissionsPane(id, views.marks?.())),
  );
  const right = h("section", { class: "code", "aria-label": say.panes.editor, hidden: () => !isEditorInSight() });
  const screen = split({ axis: "columns", label: say.editorWidth, usualShare: 50 }, left, byProblem(right, editorSide));
  return h("div", { class: () => (isNarrow() ? "code-screen narrow" : "code-screen") }, screen);
}

/** @param {Problem} problem */
const statement = (problem) =>
  problem.views.statement((sample) => {
    setInput(sample, problem.input);
    run(problem);
  });

function paneTabs() {
  function verdictTone() {
    const judged = currentVerdict(problemOf());
    return judged && VERDICT_TONES[markOf(judged)];
  }
  const tabs = /** @type {Pane[]} */ (Object.keys(PANES)).map((name) =>
    button(say.panes[name], () => showPane(name), {
      hidden: () => !PANES[name](),
      "aria-current": () => paneInFront() === name,
      "data-pane": name,
      "data-tone": name === "verdict" && verdictTone,
    }),
  );
  return h("div", { class: "pane-tabs", role: "group", "aria-label": say.panesLabel }, tabs);
}

/** @param {Problem} problem */
function editorSide(problem) {
  const toolbar = h(
    "div",
    { class: "bar toolbar" },
    select(LANGUAGE_CHOICES, () => currentProgram().language, chooseLanguage, { "aria-label": say.language }),
    taskButton("run", () => run(problem), {}),
    taskButton("judge", () => judge(problem), { class: "primary", canStart: () => hasSource(currentProgram()) }),
  );
  const editor = editorBox({
    starter: problem.starter,
    run: () => run(problem),
    judge: () => judge(problem),
    onEdit: () => warmUp(currentProgram().language, problem),
    markedLine: () => markedLine(problem),
    isInSight: isEditorInSight,
  });
  const { aboveEditor, belowConsole } = problem.views;
  const below = h("div", { class: "box below-editor" }, debuggerView(), consoleView(problem), belowConsole?.());
  const rows = split({ axis: "rows", label: say.consoleHeight, usualShare: 60 }, editor, below);
  return [toolbar, programNotes(), aboveEditor?.(), rows];
}

/** @type {(problem: Problem) => import("./editor/code-mirror.js").MarkedLine | null} */
function markedLine(problem) {
  const running = watchedLine(currentProgram().source);
  if (running) return { line: running, kind: "running" };
  const ofRun = failedLine(problem);
  const ofVerdict = blamedLine(problem);
  const line = task.lastKind === "run" ? (ofRun ?? ofVerdict) : (ofVerdict ?? ofRun);
  return line ? { line, kind: "faulty" } : null;
}

/**
 * A button that starts its task, and stops it while it lasts.
 * @type {(kind: "run" | "judge", start: () => void, options: { class?: string, canStart?: () => boolean }) => HTMLElement}
 */
function taskButton(kind, start, { canStart = () => true, ...attributes }) {
  const isBusy = () => task.current?.kind === kind;
  return button(
    () => (isBusy() ? words.stop : say[kind]),
    () => (isBusy() ? task.current?.stop() : start()),
    { ...attributes, usable: () => isBusy() || (!task.current && canStart()) },
  );
}
