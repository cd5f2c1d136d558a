// What a history entry knows beyond its link, in the form that is stored.

import { readLink } from "../engine/engine.js";
import { fitsLink, gameOf } from "../engine/puzzle.js";
import { playableLines, tryLine } from "./results.js";
import { TABS, fragmentOfPuzzle } from "./visit.js";

/** @import { Game, Move, Puzzle } from "../engine/engine.js" */
/** @import { Line } from "./lines.js" */
/** @import { Visit } from "./visit.js" */
/**
 * @typedef {Pick<Visit, "id" | (typeof KEPT)[number]> & {
 *   version: 2, depth: number, lines: Line[], path: Move[] | null, origin: { link: string, draft: string | null } | null,
 *   large?: Pick<Visit, "step" | "isAtEnd"> & { game: Game }
 * }} Entry `depth` counts the page's entries behind this one. `path` is set in Build, whose link has no moves.
 *   `large` is set for a board that is too large for a link.
 */

/** What an entry holds just as the visit has it. */
const KEPT = /** @type {const} */ ([
  "tab",
  "pane",
  "problem",
  "example",
  "seed",
  "recipe",
  "draft",
  "source",
  "caseIndex",
  "otherCases",
  "isSealed",
  "isHome",
]);

const keptOf = (/** @type {Visit | Entry} */ from) =>
  /** @type {Pick<Visit, (typeof KEPT)[number]>} */ (Object.fromEntries(KEPT.map((key) => [key, from[key]])));

/** @type {(visit: Visit, depth: number) => Entry} */
export function entryOf(visit, depth) {
  const { id, tab, lines, path, origin, puzzle, step, isAtEnd } = visit;
  return {
    version: 2,
    depth,
    id,
    ...keptOf(visit),
    lines,
    path: tab === "build" ? path : null,
    origin: origin && { link: fragmentOfPuzzle(origin.puzzle), draft: origin.draft },
    ...(!fitsLink(puzzle) && { large: { game: gameOf(puzzle), step, isAtEnd } }),
  };
}

/** @type {(stored: any) => Entry | null} An entry of another version, or of an unknown tab, leaves only its address. */
export function readEntry(stored) {
  if (stored?.version !== 2) return null;
  // Release 1.1 called the Code tab Debug, and had `isSettled` for the option `settle`.
  const entry = { ...stored, tab: stored.tab === "debug" ? "code" : stored.tab };
  const { source } = stored;
  if (source?.isSettled) entry.source = { ...source, options: { ...source.options, settle: true } };
  return TABS.includes(entry.tab) ? entry : null;
}

/** @type {(entry: Entry, puzzle: Puzzle) => Partial<Visit>} */
export function contextOf(entry, puzzle) {
  const { id, lines, path, origin } = entry;
  return {
    id,
    ...keptOf(entry),
    lines: playableLines(puzzle, lines),
    ...(path && tryLine(puzzle, path) && { path }),
    origin: origin && { puzzle: readLink(origin.link).scene.puzzle, draft: origin.draft },
  };
}
