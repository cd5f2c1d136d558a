// What the Board pane shows at a step: the program's board beside the right one, and a sentence on what has changed.

import { memoizeLast } from "../../app/memoize.js";
import { state } from "../../app/state.js";
import { visit } from "../../app/visit.js";
import { valueName } from "../../board/sentences.js";
import { differingCells, valueAt } from "../../engine/puzzle.js";
import { pictureOf } from "../../lesson/legend.js";
import { place } from "../../locales/helpers/format.js";
import { words } from "../../locales/words.js";
import { findingSentence } from "../recording/sentence.js";
import { isWatching, now, recording, trace } from "./session.js";
import { rowsAt, writerOf } from "./trace.js";
import { cellName, cellText, textOf } from "./values.js";
import { say } from "./words.js";

/** @import { Analysis, Board, Cell, Highlight, Playback } from "../../../pkg/engine.js" */
/** @import { Moment } from "./session.js" */

const MOST_CHANGES_NAMED = 3;
const LONGEST_NAMED_VALUE = 30;

/** Null unless the engine has found the board among the program's grids. */
export const analysis = () => (recording().analysis?.playback.theirs.length ? recording().analysis : null);

/**
 * A board after a step, and the line that last wrote each of its cells.
 * @type {(changes: Playback["theirs"], like: Board, step: number) => { board: Board, writers: number[] }}
 */
function boardAt(changes, like, step) {
  const [cells, writers] = [like.cells.map(() => 0), like.cells.map(() => 0)];
  for (const [at, index, value, line] of changes) {
    if (at > step) break;
    // A cell of -1 comes as an unsigned number.
    [cells[index], writers[index]] = [value | 0, line];
  }
  return { board: { ...like, cells }, writers };
}

/**
 * The program's list of cells, and the cell that its indices point at if their grid could hold the board.
 * @type {(moment: Moment, analysed: Analysis, board: Board) => Highlight[]}
 */
function indexMarks({ step, pointer, list }, { arrangement }, board) {
  const { isTransposed, isBottomUp, isMirrored, padding } = arrangement;
  const [height, width] = isTransposed ? [board.width, board.height] : [board.height, board.width];

  /** The cell at the program's two indices, if they are on the board. @type {(indices: number[]) => Cell[]} */
  function cellsAt(indices) {
    const [first, second] = indices.map((index, axis) => index - padding[axis]);
    if (!(first >= 0 && first < height && second >= 0 && second < width)) return [];
    const [row, col] = isTransposed ? [second, first] : [first, second];
    return [{ row: isBottomUp ? board.height - 1 - row : row, col: isMirrored ? board.width - 1 - col : col }];
  }
  const flatCellsAt = (/** @type {number} */ index) => cellsAt([Math.floor(index / width), index % width]);

  /** A flat list may as well be a queue, so each of its values must stand for one kind of cell. @param {number[]} values */
  function holdsBoard(values) {
    const kinds = new Map();
    return board.cells.every((_, index) => {
      const [cell] = flatCellsAt(index);
      if (!cell || index >= values.length) return false;
      if (!kinds.has(values[index])) kinds.set(values[index], valueAt(board, cell));
      return kinds.get(values[index]) === valueAt(board, cell);
    });
  }

  const rows = pointer ? rowsAt(pointer.grid, step) : [];
  const isFlatBoard = pointer?.grid.isFlat && holdsBoard(rows[0] ?? []);
  const fitsBoard = pointer?.grid.isFlat || (rows.length >= height && rows.some((row) => row.length >= width));
  /** @type {(cells: number[][], isFlat: boolean) => Cell[]} */
  function onBoard(cells, isFlat) {
    if (!isFlat) return cells.flatMap(cellsAt);
    return isFlatBoard ? cells.flatMap(([, index]) => flatCellsAt(index)) : [];
  }
  return [
    { role: "queued", spots: list ? onBoard(list.cells, list.isFlat) : [] },
    { role: "current", spots: pointer && fitsBoard ? onBoard([pointer.cell], pointer.grid.isFlat) : [] },
  ];
}

/** @param {Moment} moment */
const gridChanges = ({ grids, step }) =>
  grids.flatMap((grid) => {
    const before = rowsAt(grid, step - 1);
    return rowsAt(grid, step).flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        cell === before[row]?.[column] ? [] : say.becomes(cellName(grid, row, column), cellText(grid, cell)),
      ),
    );
  });

/** What a step has changed: the board, or else a grid, or else variables. @type {(moment: Moment, boardChanges?: string[]) => string} */
function stepSentence(moment, boardChanges = []) {
  const { step } = moment;
  const call = trace().calls[step];
  const cellChanges = boardChanges.length > 0 ? boardChanges : gridChanges(moment);
  const assignments = trace()
    .variablesInScope(call, step)
    .filter(({ isChanged, json }) => isChanged && !json.startsWith('{"@"'))
    .map(({ name, json }) => {
      const text = textOf(JSON.parse(json), trace());
      return `${name} = ${text.length > LONGEST_NAMED_VALUE ? "…" : text}`;
    });
  const told = (cellChanges.length > 0 ? cellChanges : assignments).slice(0, MOST_CHANGES_NAMED);
  const manyCells = cellChanges.length > MOST_CHANGES_NAMED ? cellChanges.length : 0;
  return say.ran(trace().lines[step], call.name, told, manyCells);
}

/** @param {Moment} moment */
export function frameAt(moment) {
  const { step } = moment;
  const analysed = analysis();
  if (!analysed) return { picture: pictureOf(visit.puzzle.board, []), writers: [], sentence: stepSentence(moment) };
  const { puzzle, playback, finding } = analysed;
  const { board, writers } = boardAt(playback.theirs, puzzle.board, step);
  const written = trace().writes.has(step)
    ? differingCells(boardAt(playback.theirs, board, step - 1).board, board)
    : [];
  const found = finding?.at === step && finding.part !== "unknown" ? finding : null;
  const wrong = found?.cells ?? playback.differences.find(([at]) => at === step)?.[1] ?? [];
  /** A wrong cell has often just been written, so its mark is painted last. @type {Highlight} */
  const wrongMark = { role: "going", spots: wrong };
  const right = found?.right ?? boardAt(playback.right, board, step).board;
  const picture = {
    ...pictureOf(board, [...indexMarks(moment, analysed, board), { role: "taken", spots: written }, wrongMark]),
    label: say.yours,
    beside: { ...pictureOf(right, [wrongMark]), label: say.right },
  };
  if (wrong.length > 0) picture.focus = wrong.slice(0, 1);
  if (found) return { picture, writers, sentence: findingSentence(found) };
  const changes = written.map((cell) => say.becomes(place(cell), valueName(puzzle, valueAt(board, cell))));
  const sentence = stepSentence(moment, changes);
  return { picture, writers, sentence: wrong.length > 0 ? `${sentence} ${say.differs}` : sentence };
}

/** @type {(moment: Moment, language: string) => ReturnType<typeof frameAt>} */
const lastFrame = memoizeLast(frameAt);
export const frame = () => lastFrame(now(), words.language);

/** The cell that the user has picked on the board or in a grid, with the line that last wrote it. */
export function pickedCell() {
  const { pointed } = state;
  if (pointed && analysis()) {
    const { picture, writers } = frame();
    const line = writers[pointed.row * picture.board.width + pointed.col];
    return { name: place(pointed), value: valueName(visit.puzzle, valueAt(picture.board, pointed)), line };
  }
  const { pickedCell: picked, step } = now();
  if (!picked) return null;
  const { grid, cell } = picked;
  const value = cellText(grid, rowsAt(grid, step)[cell[0]][cell[1]]);
  return { name: cellName(grid, cell[0], cell[1]), value, line: trace().lines[writerOf(grid, cell, step)] };
}

export const litLine = () => pickedCell()?.line || now().frame.line;

/** The line that is being watched, if the recording is of this code. @param {string} code */
export const watchedLine = (code) => (isWatching() && trace().source === code ? litLine() : null);
