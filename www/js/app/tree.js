// The lines of moves known for one puzzle, as an immutable tree. A move is any value that `===` can compare.

/** @import { Move } from "../engine/engine.js" */
/** @typedef {(typeof LABELS)[number]} Label Why a line is kept. */
/** @typedef {{ labels: Label[], branches: { move: Move, tree: Tree }[] }} Tree Labels mark where lines end. */
/** @typedef {{ moves: Move[], labels: Label[] }} Line */

const LABELS = /** @type {const} */ ([
  "mine",
  // The player's line that Redo follows.
  "latest",
  "link",
  // The puzzle's answer: the best line, or that of the problem's rule.
  "best",
  // Found by the solver and watched, though it may not be the best.
  "solver",
  // Picked from the list of all solutions.
  "solution",
  "greedy",
  // Picked from the search tree.
  "node",
  "debug",
]);

/** @type {Tree} */
export const NO_LINES = { labels: [], branches: [] };

/** @type {(line: Move[], start: Move[]) => boolean} */
export const startsWith = (line, start) => start.every((move, index) => move === line[index]);

/** @type {(a: Move[], b: Move[]) => boolean} */
export const isSameLine = (a, b) => a.length === b.length && startsWith(a, b);

/** @type {(a: Move[], b: Move[]) => number} How many moves two lines share before they part. */
export function sharedLength(a, b) {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** @type {(tree: Tree, moves: Move[], label: Label) => Tree} */
export function withLine(tree, moves, label) {
  if (moves.length === 0) return tree.labels.includes(label) ? tree : { ...tree, labels: [...tree.labels, label] };
  const [move, ...rest] = moves;
  const known = tree.branches.find((branch) => branch.move === move);
  const grown = { move, tree: withLine(known?.tree ?? NO_LINES, rest, label) };
  const branches = known ? tree.branches.map((other) => (other === known ? grown : other)) : [...tree.branches, grown];
  return { ...tree, branches };
}

/** @type {(tree: Tree, moves: Move[], label: Label) => Tree} Moves that then lead to no label go too. */
function withoutLine(tree, moves, label) {
  if (moves.length === 0) return { ...tree, labels: tree.labels.filter((other) => other !== label) };
  const branches = tree.branches
    .map((branch) =>
      branch.move === moves[0] ? { ...branch, tree: withoutLine(branch.tree, moves.slice(1), label) } : branch,
    )
    .filter((branch) => branch.tree.labels.length + branch.tree.branches.length > 0);
  return { ...tree, branches };
}

/** @type {(tree: Tree, moves: Move[], label: Label) => Tree} For a label that only one line has. */
export function withLabelMoved(tree, moves, label) {
  const holder = lineLabelled(tree, label);
  if (holder && isSameLine(holder, moves)) return tree;
  const grown = withLine(tree, moves, label);
  return holder ? withoutLine(grown, holder, label) : grown;
}

/** @type {WeakMap<Tree, Line[]>} */
const listed = new WeakMap();

/** @type {(tree: Tree) => Line[]} Lines that begin alike stand together, the older branch first. */
export function linesOf(tree) {
  /** @type {(node: Tree, moves: Move[]) => Line[]} */
  const below = ({ labels, branches }, moves) => [
    ...(labels.length > 0 ? [{ moves, labels }] : []),
    ...branches.flatMap((branch) => below(branch.tree, [...moves, branch.move])),
  ];
  const lines = listed.get(tree) ?? below(tree, []);
  listed.set(tree, lines);
  return lines;
}

/** @type {(lines: Line[]) => Tree} */
export function treeOf(lines) {
  let tree = NO_LINES;
  for (const { moves, labels } of lines)
    for (const label of labels.filter((name) => LABELS.includes(name))) tree = withLine(tree, moves, label);
  return tree;
}

/** @type {(tree: Tree, label: Label, start?: Move[]) => Move[] | null} */
export const lineLabelled = (tree, label, start = []) =>
  linesOf(tree).find(({ moves, labels }) => labels.includes(label) && startsWith(moves, start))?.moves ?? null;

/** @type {(tree: Tree, moves: Move[]) => Label[]} */
export const labelsAt = (tree, moves) => linesOf(tree).find((line) => isSameLine(line.moves, moves))?.labels ?? [];

/** @type {(tree: Tree, start: Move[]) => Move[] | null} The player's line through a position, the latest if it fits. */
export const playedThrough = (tree, start) => lineLabelled(tree, "latest", start) ?? lineLabelled(tree, "mine", start);

/** @type {(tree: Tree, moves: Move[]) => Move[]} As much of a line as the player has played. */
export function playedPart(tree, moves) {
  const own = linesOf(tree).filter(({ labels }) => labels.includes("mine"));
  return moves.slice(0, Math.max(0, ...own.map((line) => sharedLength(moves, line.moves))));
}

/** @type {(tree: Tree, moves: Move[]) => Tree} Extends one of the player's lines, or branches off from them. */
export function withPlayed(tree, moves) {
  if (moves.length === 0) return tree;
  const known = playedThrough(tree, moves);
  if (known) return withLabelMoved(tree, known, "latest");
  const extended = withoutLine(withLine(tree, moves, "mine"), playedPart(tree, moves), "mine");
  return withLabelMoved(extended, moves, "latest");
}
