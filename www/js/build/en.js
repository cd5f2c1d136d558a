// The words of the Build tab, in English.

/** @import { OfNumber, OfNumbers } from "../locales/helpers/format.js" */

export const en = {
  prompt: "Pick a brush below, then click or drag on the board to paint.",
  brush: "Brush",
  eraser: "Eraser",
  side: "Rows and columns",
  wallInOrder: "Numbers on the wall, in order",
  settle: "Let cells fall",
  mirror: "Mirror",
  more: "More: convert, mirror, copy",
  clear: "Clear",
  newBoard: "New board",
  copyInput: "Copy as judge input",
  beyondJudge: "The problem's input format cannot describe this board's size or rules. Share a link instead.",
  saved: "Your edits are kept in this browser. Press Open to find them again.",
  notSaved: "This browser could not save your edits. Share a link to keep them.",
  /** @type {(place: number, found: string) => string} */
  notADigit: (place, found) => `Item ${place} is “${found}”, but each item must be a single digit.`,
  notApplied: "The puzzle has not changed. Fix or discard what you typed before you copy or share.",
  dropTyped: "Discard what I typed",
  /** @type {(game: string) => string} */
  converted: (game) => `Converted from ${game}. Choose ${game} again to get your board back as it was.`,
  pairsAndGoal: "Pairs and goal",
  addPair: "Add a pair",
  howQueue:
    "The pairs to place are under the board. Tap one half to paint it, and tap again for the next colour. Tap garbage to make it hard. The eraser removes a piece.",
  addGarbage: "Add garbage",
  half: /** @type {OfNumbers} */ ((piece, half) => `Pair ${piece}, ${half === 0 ? "lower half" : "upper half"}`),
  garbageCounts: /** @type {OfNumber} */ (
    (piece) => `Piece ${piece}: how much garbage falls in each column, one digit each`
  ),
  removePiece: /** @type {OfNumber} */ ((piece) => `Remove piece ${piece}`),
  goal: "Goal to reach",
  none: "none",
  measures: {
    chain: "Chain length",
    colours: "Colours popped at once",
    cells: "Cells removed at once",
    groups: "Groups popped at once",
    groupSize: "Size of a popped group",
    totalColours: "Colours popped in total",
    totalCells: "Cells removed in total",
  },
  comparison: "Must be",
  atLeast: "at least",
  exactly: "exactly",
  count: "Number",
  target: "Which cells",
  clearTarget: "Cells to clear",
  hiddenRows: "Hidden rows at the top",
  scoring: "Score as in Puyo Puyo Tsu",
  holdsFloating: "Floating cells stay up until the first piece lands",
  fallFirst: "Floating cells fall before the first pop",
  draftCopied:
    "The saved board has changed since this copy was opened, so your edit is saved as a new one. Press Open to find both.",
};
