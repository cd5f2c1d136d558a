// The program's board and the right one, as the engine has read them from a recording.

/** @import { Arrangement, Board, Cell, Playback } from "../../../pkg/engine.js" */

/**
 * Each cell's value and the line that wrote it, after an event.
 * @param {Playback["theirs"]} changes
 * @param {Board} like
 * @param {number} event
 */
export function trackAt(changes, { width, height, cells }, event) {
  const [values, lines] = [cells.map(() => 0), cells.map(() => 0)];
  for (const [at, index, value, line] of changes) {
    if (at > event) break;
    // A cell of -1 comes as an unsigned number.
    [values[index], lines[index]] = [value | 0, line];
  }
  return { board: { width, height, cells: values }, lines };
}

/**
 * The cell at a program's two indices, if they are on the board.
 * @type {(arrangement: Arrangement, board: Board, indices: number[]) => Cell[]}
 */
export function cellsAt({ isTransposed, isBottomUp, isMirrored, padding }, { width, height }, indices) {
  const [first, second] = indices.map((index, axis) => index - padding[axis]);
  const [row, col] = isTransposed ? [second, first] : [first, second];
  if (!(row >= 0 && row < height && col >= 0 && col < width)) return [];
  return [{ row: isBottomUp ? height - 1 - row : row, col: isMirrored ? width - 1 - col : col }];
}
