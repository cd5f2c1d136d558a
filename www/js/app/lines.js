// The lines of moves that are known for one puzzle, as an immutable list. A move is any value that `===` can compare.

/** @import { Move } from "../engine/engine.js" */
/**
 * @typedef {"mine" | "latest" | "link" | "best" | "solver" | "solution" | "greedy" | "node" | "debug"} Label
 *   Why a line is kept. "latest" is the player's line that Redo follows, and "best" is the puzzle's answer.
 *   A "solver" line was watched, though it may not be the best. A "solution" was picked from the list of all solutions,
 *   and a "node" from the search tree.
 */
/** @typedef {{ moves: Move[], labels: Label[] }} Line */

/** @type {(line: Move[], start: Move[]) => boolean} */
export const startsWith = (line, start) => start.every((move, index) => move === line[index]);

/** @type {(a: Move[], b: Move[]) => boolean} */
export const isSameLine = (a, b) => a.length === b.length && startsWith(a, b);

/** @type {(a: Move[], b: Move[]) => number} How many moves two lines share before they part. */
export function sharedLength(a, b) {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** @type {(lines: Line[], moves: Move[]) => Label[]} */
export const labelsAt = (lines, moves) => lines.find((line) => isSameLine(line.moves, moves))?.labels ?? [];

/** @type {(lines: Line[], label: Label, start?: Move[]) => Move[] | null} */
export const lineLabelled = (lines, label, start = []) =>
  lines.find(({ moves, labels }) => labels.includes(label) && startsWith(moves, start))?.moves ?? null;

/** @type {(lines: Line[], moves: Move[], label: Label) => Line[]} Lines that begin alike stand together, the older first. */
export function withLine(lines, moves, label) {
  const labels = labelsAt(lines, moves);
  if (labels.includes(label)) return lines;
  const shared = lines.map((line) => sharedLength(moves, line.moves));
  const most = Math.max(...shared);
  const place = most === moves.length ? shared.indexOf(most) : shared.lastIndexOf(most) + 1;
  const replaced = labels.length > 0 ? 1 : 0;
  return lines.toSpliced(place, replaced, { moves, labels: [...labels, label] });
}

/** @type {(lines: Line[], moves: Move[], label: Label) => Line[]} A line goes with its last label. */
function withoutLabel(lines, moves, label) {
  const labels = labelsAt(lines, moves).filter((other) => other !== label);
  const changed = lines.map((line) => (isSameLine(line.moves, moves) ? { moves, labels } : line));
  return changed.filter((line) => line.labels.length > 0);
}

/** @type {typeof withLine} For a label that only one line has. */
export function withLabelMoved(lines, moves, label) {
  const holder = lineLabelled(lines, label);
  const grown = withLine(lines, moves, label);
  return holder && !isSameLine(holder, moves) ? withoutLabel(grown, holder, label) : grown;
}

/** @type {(lines: Line[], start: Move[]) => Move[] | null} The player's line through a position, the latest if it fits. */
export const playedThrough = (lines, start) =>
  lineLabelled(lines, "latest", start) ?? lineLabelled(lines, "mine", start);

/** @type {(lines: Line[], moves: Move[]) => Move[]} As much of a line as the player has played. */
export function playedPart(lines, moves) {
  const own = lines.filter(({ labels }) => labels.includes("mine"));
  return moves.slice(0, Math.max(0, ...own.map((line) => sharedLength(moves, line.moves))));
}

/** @type {(lines: Line[], moves: Move[]) => Line[]} Extends one of the player's lines, or branches off from them. */
export function withPlayed(lines, moves) {
  if (moves.length === 0) return lines;
  const known = playedThrough(lines, moves);
  if (known) return withLabelMoved(lines, known, "latest");
  const extended = withoutLabel(withLine(lines, moves, "mine"), playedPart(lines, moves), "mine");
  return withLabelMoved(extended, moves, "latest");
}
