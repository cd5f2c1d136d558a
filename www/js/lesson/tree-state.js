// The search tree of the open puzzle, and where the visit is in it. A line is the columns that lead to a node.

import { SearchTree } from "../../pkg/engine.js";
import { memoizeLast } from "../app/memoize.js";
import { bestLine } from "../app/results.js";
import { endOfMove, goTo, playOn } from "../app/timeline.js";
import { sharedLength, withLabelMoved } from "../app/lines.js";
import { visit } from "../app/visit.js";
import { unwrap } from "../engine/engine.js";
import { SHORTCUTS, navigate, route, shortcutsOf } from "./route.js";

/** @import { Node, Puzzle, TreeSearchView } from "../../pkg/engine.js" */

const treeOf = memoizeLast((/** @type {Puzzle} */ puzzle) => unwrap(SearchTree.of(puzzle)));

/** Runs the tree's search, in place of its last one. @type {(tree: SearchTree, shortcuts: number) => number} */
const search = memoizeLast((tree, shortcuts) => unwrap(tree.search(shortcutsOf(shortcuts))));

/** How many final boards the whole search tries, under the chosen shortcuts. */
export const triedInAll = () => search(treeOf(visit.puzzle), route().shortcuts);

/** How many boards each shortcut saves by itself. @type {(puzzle: Puzzle) => number[]} */
export const savingsOf = memoizeLast((puzzle) => {
  const all = search(treeOf(puzzle), 0);
  return SHORTCUTS.map((_, index) => all - search(treeOf(puzzle), 1 << index));
});

/** The tree, with its search run under the chosen shortcuts. */
export function tree() {
  triedInAll();
  return treeOf(visit.puzzle);
}

export const nodeAt = (/** @type {number[]} */ line) => /** @type {Node} */ (tree().node(Uint32Array.from(line)));

/** @type {(line: number[]) => number[][]} */
export const childrenOf = (line) => Array.from({ length: visit.puzzle.board.width }, (_, col) => [...line, col]);

export const isRunning = () => route().beat !== null;
export const beat = () => Math.min(route().beat ?? 0, tree().length - 1);

/** @type {(puzzle: Puzzle, shortcuts: number, beat: number) => TreeSearchView} The first two are only its keys. */
const searchAt = memoizeLast((_puzzle, _shortcuts, index) => /** @type {TreeSearchView} */ (tree().view(index)));

/** The small step on show. Null unless the search is being run. */
export const searchOnShow = () => (isRunning() ? searchAt(visit.puzzle, route().shortcuts, beat()) : null);

/** The line whose rows are open. */
export const openLine = () => searchOnShow()?.line ?? visit.path.slice(0, tree().depth).map(Number);

/** Of several best lines the solver's, since that is the one that the page has been showing. */
export const starredLine = () => starredOf(visit.puzzle, bestLine());

/** @type {(puzzle: Puzzle, solved: ReturnType<typeof bestLine>) => number[]} */
const starredOf = memoizeLast((_puzzle, solved) => {
  const line = solved?.map(Number) ?? [];
  const isBest = line.length <= tree().depth && nodeAt(line).left === nodeAt([]).best;
  return isBest ? line : tree().bestLine;
});

/** Plays a line, from where it parts from the one on show. A running search jumps to it, if it ever gets there. */
export function chooseNode(/** @type {number[]} */ path) {
  const reached = isRunning() ? tree().find(Uint32Array.from(path)) : undefined;
  if (reached !== undefined) return navigate({ beat: reached });
  const from = Math.min(sharedLength(visit.path, path), Math.max(0, path.length - 1));
  navigate({ beat: null }, { path, lines: withLabelMoved(visit.lines, path, "node") });
  goTo(endOfMove(from));
  playOn();
}
