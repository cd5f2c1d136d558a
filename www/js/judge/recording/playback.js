// The debugger on the board: the program's own board beside the right one, and its grids below them.

import { button, changing, icon, message, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { memoizeLast } from "../../app/memoize.js";
import { state } from "../../app/state.js";
import { show } from "../../app/timeline.js";
import { visit } from "../../app/visit.js";
import { valueName } from "../../board/sentences.js";
import { transport, transportKeys } from "../../board/transport.js";
import { valueAt } from "../../engine/puzzle.js";
import { differing } from "../../lesson/contrast.js";
import { legend, pictureOf } from "../../lesson/legend.js";
import { lineOf, litLine } from "../../lesson/listing.js";
import { playbackControls } from "../../lesson/playback.js";
import { leave } from "../../lesson/route.js";
import { place as cellName } from "../../locales/helpers/format.js";
import { words } from "../../locales/words.js";
import { isOnShow } from "../cases/boards.js";
import { gridsView } from "../debugger/grids.js";
import { commandKeys, debuggerPanel } from "../debugger/panel.js";
import { Session } from "../debugger/session.js";
import { Trace, rowsAt } from "../debugger/trace.js";
import { say } from "../debugger/words.js";
import { breakpointsIn, toggleBreakpoint } from "../editor/breakpoints.js";
import { cellsAt, trackAt } from "./events.js";
import { findingSentence } from "./sentence.js";
import { ofRun, ofVerdict } from "./state.js";
import { say as findingWords } from "./words.js";

/** @import { Arrangement, Board, Highlight, Analysis } from "../../../pkg/engine.js" */
/** @import { RecordedRun } from "./record.js" */
/** @typedef {Session["now"]} Moment */

const recording = () => (visit.view?.startsWith(ofRun.letter) ? ofRun : ofVerdict);
const recorded = () => /** @type {RecordedRun} */ (recording().recorded);
/** Null unless the engine has found the board among the program's grids. */
const analysis = () => (recording().analysis?.playback.theirs.length ? recording().analysis : null);

const last = () => session().trace.last;
const index = () => Math.min(Number(visit.view?.slice(1)) || 0, last());
const controls = playbackControls({ index, last, goTo: (step) => show({ view: `${recording().letter}${step}` }) });

/** @type {(recorded: RecordedRun) => Session} */
const sessionOf = memoizeLast(({ recording: text, source }) => {
  const host = { step: index, goTo: controls.goTo, breakpoints: () => breakpointsIn(source) };
  return new Session(new Trace(text), source, host);
});
const session = () => sessionOf(recorded());

/** Whether there is a recording that belongs with the open board. */
export function hasRecording() {
  const { recorded: run, analysis: analysed, isBusy } = recording();
  return Boolean(run?.recording) && !isBusy && (!analysed || isOnShow(analysed.puzzle)) && last() >= 0;
}

/** The session on show. */
export const watched = () => (visit.view?.startsWith(recording().letter) && hasRecording() ? session() : null);

/** @type {(moment: Moment, analysed: Analysis | null, language: string) => ReturnType<typeof frameAt>} */
const frame = memoizeLast(frameAt);
const now = () => frame(session().now, analysis(), words.language);

/**
 * The program's list of cells, and the cell that its indices point at if their grid could hold the board.
 * @type {(moment: Moment, arrangement: Arrangement, board: Board) => Highlight[]}
 */
function cellsInHand({ step, pointer, list }, arrangement, board) {
  const onBoard = (/** @type {number[]} */ indices) => cellsAt(arrangement, board, indices);
  const [height, width] = arrangement.isTransposed ? [board.width, board.height] : [board.height, board.width];
  const rows = pointer ? rowsAt(pointer.grid, step) : [];
  const inFlatList = (/** @type {number} */ index) => onBoard([Math.floor(index / width), index % width]);

  /** A flat list may as well be a queue, so each of its values must stand for one kind of cell. */
  function isFlatBoard() {
    /** @type {Map<number, number>} */
    const coding = new Map();
    return board.cells.every((_, index) => {
      const [cell] = inFlatList(index);
      if (!cell || index >= rows[0].length) return false;
      if (!coding.has(rows[0][index])) coding.set(rows[0][index], valueAt(board, cell));
      return coding.get(rows[0][index]) === valueAt(board, cell);
    });
  }
  function pointed() {
    if (pointer?.grid.flags.includes("f")) return isFlatBoard() ? inFlatList(pointer.cell[1]) : [];
    return pointer && rows.length >= height && rows.some((row) => row.length >= width) ? onBoard(pointer.cell) : [];
  }
  function listed() {
    if (!list?.isFlat) return list?.cells.flatMap(onBoard) ?? [];
    return pointer?.grid.flags.includes("f") && isFlatBoard()
      ? list.cells.flatMap(([, index]) => inFlatList(index))
      : [];
  }
  return [
    { role: "queued", spots: listed() },
    { role: "current", spots: pointed() },
  ];
}

/**
 * @param {Moment} moment
 * @param {Analysis | null} analysed
 */
function frameAt(moment, analysed) {
  const { step } = moment;
  if (!analysed) return { picture: pictureOf(visit.puzzle.board, []), lines: [], sentence: session().sentenceAt(step) };
  const { puzzle, playback, finding } = analysed;
  const { board, lines } = trackAt(playback.theirs, puzzle.board, step);
  const isWrite = session().trace.writes.has(step);
  const written = isWrite ? differing(trackAt(playback.theirs, board, step - 1).board, board) : [];
  const found = finding?.at === step && finding.part !== "unknown" ? finding : null;
  const wrong = found?.cells ?? playback.differences.find(([at]) => at === step)?.[1] ?? [];
  /** A wrong cell has often just been written, so its mark is painted last. @type {Highlight[]} */
  const highlights = [
    ...cellsInHand(moment, analysed.arrangement, board),
    { role: "taken", spots: written },
    { role: "going", spots: wrong },
  ];
  const right = found?.right ?? trackAt(playback.right, board, step).board;
  const picture = {
    ...pictureOf(board, highlights),
    label: say.yours,
    beside: { ...pictureOf(right, highlights.slice(-1)), label: say.right },
  };
  if (wrong.length > 0) picture.focus = wrong.slice(0, 1);
  const changes = written.map((cell) => say.becomes(cellName(cell), valueName(puzzle, valueAt(board, cell))));
  const ran = session().sentenceAt(step, changes.length > 0 ? changes : undefined);
  const sentence = found ? findingSentence(found) : wrong.length > 0 ? `${ran} ${say.differs}` : ran;
  return { picture, lines, sentence };
}

/** The line that last wrote the cell that is pointed at. */
const writer = () => state.pointed && now().lines[state.pointed.row * visit.puzzle.board.width + state.pointed.col];
const lit = () => writer() || session().now.litLine || null;

/** The line that is being watched, if the recording is of this code. @param {string} code */
export const watchedLine = (code) => (watched()?.source === code ? lit() : null);

function subtitle() {
  const analysed = recording().analysis;
  if (!analysed) return say.notCompared;
  // Only a run that went wrong is kept with its output.
  return analysed.finding || recorded().ran ? findingWords.parts[analysed.finding?.part ?? "unknown"] : say.isRight;
}

/** The steps that write to the board, or to any grid if the board is not known. */
const writeSteps = memoizeLast((/** @type {Trace} */ { writes }, /** @type {Analysis | null} */ analysed) =>
  analysed ? analysed.playback.theirs.map(([at]) => at).filter((at) => writes.has(at)) : [...writes],
);

/** @type {(steps: () => number[], isRound?: boolean) => { run: () => void, usable: () => boolean }} */
function jump(steps, isRound = false) {
  const next = () => steps().find((step) => step > index()) ?? (isRound ? steps()[0] : undefined);
  return { run: () => controls.goTo(next() ?? index()), usable: () => (next() ?? index()) !== index() };
}

const toWrite = jump(() => writeSteps(session().trace, analysis()));
const toDifference = jump(() => analysis()?.playback.differences.map(([at]) => at) ?? [], true);

/** What stands in the console's place. @type {(shown: Session, code: () => string) => HTMLElement} */
export const debuggerView = (shown, code) =>
  debuggerPanel(
    shown,
    h("p", { class: "soft", hidden: () => code() === shown.source }, say.edited),
    recorded().isChanged && message("warn", say.changed),
    shown.trace.isCut && soft(say.cut(shown.trace.lines.length)),
  );

/** These work whichever pane is in front. */
export const debuggerKeys = () => ({
  ...commandKeys(session()),
  b: () => toggleBreakpoint(session().source, session().now.litLine),
});

/** @type {import("../../board/mode.js").Mode} */
export const own = {
  isPrivate: true,
  status: () => [
    button([icon("close"), h("span", {}, say.close)], leave, { class: "small leave", "aria-label": say.close }),
    h("p", { class: "headline lesson" }, say.title, h("span", { class: "soft" }, subtitle)),
  ],
  picture: () => now().picture,
  caption() {
    if (!state.pointed || !analysis()) return session().writerSentence ?? now().sentence;
    const value = valueName(visit.puzzle, valueAt(now().picture.board, state.pointed));
    return say.writtenBy(cellName(state.pointed), value, writer() ?? 0);
  },
  under: () => [
    litLine(() => session().source, lit),
    h(
      "div",
      { class: "row jumps" },
      button(say.nextWrite, toWrite.run, { class: "small", usable: toWrite.usable, repeats: true }),
      button(say.nextDifference, toDifference.run, {
        class: "small",
        usable: toDifference.usable,
        hidden: () => !analysis(),
        repeats: true,
      }),
    ),
  ],
  dock: () => transport(controls),
  keys: () => ({ ...transportKeys(controls), ArrowDown: toWrite.run, d: toDifference.run, ArrowUp: leave }),
  panel: () => [
    h(
      "section",
      { class: () => (analysis() ? "stack watching" : "stack watching without-board") },
      legend(say.legend, () => (analysis() ? ["current", "taken", "queued", "going"] : []), say.roles),
      changing(
        () => [session()],
        () => [gridsView(session())],
      ),
    ),
  ],
  film: () => ({
    ...{ index: index(), length: last() + 1 },
    frame(step) {
      const { picture, sentence } = frameAt(session().momentAt(step), analysis());
      return { picture, sentence, notes: [lineOf(session().source, session().trace.lines[step])] };
    },
  }),
};
