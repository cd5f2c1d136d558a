// The Code tab's screen: the statement, board or verdict on the left, and the editor with its console on the right.

import { button, select } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { earlierBoardButton } from "./cases/earlier-board.js";
import { setInput } from "./cases/input-box.js";
import { consoleView } from "./console.js";
import { watchedLine } from "./debugger/frame.js";
import { debuggerView } from "./debugger/panel.js";
import { editorBox } from "./editor/editor.js";
import { markOf } from "./judge-source.js";
import { blamedLine, isBeingJudged, isOutdated, judge, verdictOn } from "./judging.js";
import { problemOf } from "./problems.js";
import { chooseLanguage, currentProgram, hasSource } from "./programs/current.js";
import { LANGUAGE_NAMES } from "./programs/languages.js";
import { VERDICT_TONES } from "./programs/submissions.js";
import { warmUp } from "./run.js";
import { failedLine, run } from "./running.js";
import { split } from "./screen/divider.js";
import { isNarrow, showPane } from "./screen/panes.js";
import { programNotes } from "./programs/notes.js";
import { submissionsPane } from "./programs/pane.js";
import { task } from "./task.js";
import { verdictPane } from "./verdict.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Pane } from "../app/visit.js" */
/** @import { Keys } from "../board/mode.js" */
/** @import { Language } from "./programs/languages.js" */

const problem = () => problemOf();

/** The panes in the order of their tabs, each with whether it has anything to show. @type {Record<Pane, () => boolean>} */
const PANES = {
  problem: () => true,
  // With no board of its own, a problem has this pane only once a recording's view has loaded.
  board: () => Boolean(problem().puzzleOf ?? currentMode().isPrivate),
  editor: isNarrow,
  verdict: () => isBeingJudged(problem()) || verdictOn(problem()) !== null,
  submissions: () => true,
};

const paneInFront = () => (visit.pane && PANES[visit.pane]() ? visit.pane : "problem");

/** While the board is out of sight, its keys are left to the browser, which scrolls by them. @param {() => Keys} keys */
export const forBoardPane = (keys) => () => (paneInFront() === "board" || state.isPresenting ? keys() : {});

/** @type {import("../board/mode.js").Screen} */
export function codeScreen({ header, board, panel }) {
  /** @type {(name: Pane, ...children: Child[]) => HTMLElement} */
  function pane(name, ...children) {
    const attributes = { class: `pane ${name}-pane`, "aria-label": say.panes[name] };
    return h("section", { ...attributes, hidden: () => paneInFront() !== name }, ...children);
  }
  const left = h(
    "div",
    { class: "left-side" },
    h("div", { class: "side-header" }, ...header(), paneTabs()),
    pane("problem", forEachProblem(statement)),
    pane("board", earlierBoardButton(), h("div", { class: "stage" }, ...board()), panel()),
    pane("verdict", verdictPane(problem)),
    pane(
      "submissions",
      forEachProblem(() => submissionsPane(problem().id, problem().views.marks?.())),
    ),
  );
  const screen = split({ axis: "columns", label: say.editorWidth, usualShare: 50 }, left, editorSide());
  return h("div", { class: () => (isNarrow() ? "code-screen narrow" : "code-screen") }, screen);
}

/** @param {() => Child} build */
function forEachProblem(build) {
  return region(
    h("div", { class: "of-problem" }),
    () => [problem()],
    () => [build()],
  );
}

function statement() {
  /** @param {string} input */
  function runSample(input) {
    setInput(input, problem().input);
    run(problem());
  }
  return problem().views.statement(runSample);
}

function paneTabs() {
  function verdictTone() {
    const judged = verdictOn(problem());
    return judged && !isOutdated(judged, problem()) ? VERDICT_TONES[markOf(judged)] : null;
  }
  const tabs = /** @type {Pane[]} */ (Object.keys(PANES)).map((name) =>
    button(say.panes[name], () => showPane(name), {
      hidden: () => !PANES[name](),
      "aria-current": () => paneInFront() === name,
      "data-pane": name,
      "data-tone": name === "verdict" && verdictTone,
    }),
  );
  return h("div", { class: "pane-tabs", role: "group", "aria-label": say.panesLabel }, ...tabs);
}

const isEditorInSight = () => !isNarrow() || paneInFront() === "editor";

function editorSide() {
  const editor = editorBox({
    starter: (language) => problem().starter(language),
    run: () => run(problem()),
    judge: () => judge(problem()),
    onEdit: () => warmUp(currentProgram().language, problem()),
    markedLine,
    isInSight: isEditorInSight,
  });
  const below = h(
    "div",
    { class: "below-editor" },
    debuggerView(),
    consoleView(problem),
    forEachProblem(() => problem().views.belowConsole?.()),
  );
  return h(
    "section",
    { class: "code", "aria-label": say.panes.editor, hidden: () => !isEditorInSight() },
    toolbar(),
    programNotes(),
    forEachProblem(() => problem().views.aboveEditor?.()),
    split({ axis: "rows", label: say.consoleHeight, usualShare: 60 }, editor, below),
  );
}

/** @returns {import("./editor/code-mirror.js").MarkedLine | null} */
function markedLine() {
  const running = watchedLine(currentProgram().source);
  if (running) return { line: running, kind: "running" };
  const ofRun = failedLine(problem());
  const ofVerdict = blamedLine(problem());
  const line = task.lastKind === "run" ? (ofRun ?? ofVerdict) : (ofVerdict ?? ofRun);
  return line ? { line, kind: "faulty" } : null;
}

function toolbar() {
  const languages = /** @type {[Language, string][]} */ (Object.entries(LANGUAGE_NAMES));
  return h(
    "div",
    { class: "toolbar" },
    select(languages, () => currentProgram().language, chooseLanguage, { "aria-label": say.language }),
    taskButton("run", say.run, () => run(problem()), {}),
    taskButton("judge", say.judge, () => judge(problem()), {
      class: "primary",
      canStart: () => hasSource(currentProgram()),
    }),
  );
}

/**
 * A button that starts its task, and stops it while it lasts.
 * @param {"run" | "judge"} kind
 * @param {string} label
 * @param {() => void} start
 * @param {{ class?: string, canStart?: () => boolean }} options
 */
function taskButton(kind, label, start, { canStart = () => true, ...attributes }) {
  const isBusy = () => task.current?.kind === kind;
  return button(
    () => (isBusy() ? say.stop : label),
    () => (isBusy() ? task.current?.stop() : start()),
    { ...attributes, usable: () => isBusy() || (!task.current && canStart()) },
  );
}
