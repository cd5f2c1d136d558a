// Opening a puzzle, and moving between the modes and the lines.

import { examples } from "../engine/engine.js";
import { examplesOf, followsRule, hasQueue } from "../engine/puzzle.js";
import { IS_FRAMED, IS_PLAYER } from "./embedding.js";
import { bestLine, lineBy, playableLines } from "./results.js";
import { findBest, followBest, stopSearch } from "./solver.js";
import { state, update } from "./state.js";
import { newId } from "./storage.js";
import { endOfMove, goTo, lastIndex, show } from "./timeline.js";
import { lineLabelled, playedPart, sharedLength, startsWith, withLine, withPlayed } from "./lines.js";
import { CODE_VIEW, END_VIEW, hasTab, isHeldBack, isInGame, isInSet, lineOnShow, visit } from "./visit.js";

/** @import { Game, Link, Member, Move, Puzzle, Scene } from "../engine/engine.js" */
/** @import { Line } from "./lines.js" */
/** @import { Tab, Visit } from "./visit.js" */

/** The fields that say where a puzzle came from, for one that has no source, as after an edit. */
const NO_PROVENANCE = {
  source: null,
  caseIndex: 0,
  otherCases: {},
  example: null,
  seed: null,
  recipe: null,
  isSealed: false,
  isHome: false,
  draft: null,
  origin: null,
  problem: null,
};

/**
 * A puzzle with no moves made. Unless a mode is given, one with a queue is a challenge: watching would give it away.
 * @type {(puzzle: Puzzle, mode?: Scene["mode"]) => Scene}
 */
export function sceneOf(puzzle, mode = hasQueue(puzzle) ? "challenge" : "replay") {
  return { puzzle, moves: [], step: null, mode };
}

/**
 * Starts a visit.
 * @param {Scene} scene
 * @param {Partial<Visit>} context What is known about it besides.
 */
export function openScene({ puzzle, moves, step, mode }, context = {}) {
  const wantedTab = context.tab ?? (mode === "challenge" ? "play" : "watch");
  const tab = hasTab(puzzle, wantedTab) ? wantedTab : "watch";
  let lines = context.lines ?? [];
  if (moves.length > 0 && !lines.some((line) => startsWith(line.moves, moves)))
    lines = tab === "play" ? withPlayed(lines, moves) : withLine(lines, moves, "link");
  if (context.example && examples().some(({ id, offersGreedy }) => id === context.example && offersGreedy))
    lines = withLine(lines, lineBy(puzzle, "greedyLine"), "greedy");
  // A link has one mode, so an embedded challenge is known only by its frame.
  const isEmbedded =
    mode === "embed" || IS_PLAYER || (IS_FRAMED && mode === "challenge") || Boolean(context.isEmbedded);
  const isSealed = mode === "challenge";
  // The puzzle is copied so that `changeVisit` sees a new one, and drops the last visit's proof and notices.
  const own = { id: newId(), isEmbedded, isSealed, set: null, puzzle: { ...puzzle }, path: moves, step };
  show({ ...NO_PROVENANCE, ...own, ...context, tab, lines });
  state.reading?.abort();
  update({ notices: state.notices.filter(({ about }) => about === "page"), pointed: null });
  if (isInGame() && !step) goTo(lastIndex());
  followBest();
  if (isEmbedded && moves.length > 0 && !followsRule(puzzle)) stopSearch();
  else findBest(aimFor(tab));
}

/**
 * A set that is new to this tab opens on its list.
 * @param {Link} link
 * @param {Partial<Visit> | null} known From a history entry.
 */
export function openLink({ scene, view, set }, known) {
  const context = { caseIndex: set?.shown ?? 0, ...known, set };
  if (view === END_VIEW) openScene(scene, { ...context, isAtEnd: true });
  else if (view === CODE_VIEW) openScene(scene, { tab: "code", pane: "problem", ...context });
  else openScene(scene, { ...context, view });
  const isFresh = !known && !view && !scene.step && !visit.isEmbedded;
  if (isFresh && isInSet()) update({ dialog: "set" });
}

/** @type {(game?: Game, context?: Partial<Visit>) => void} Of a game, or of all. */
export function openFirstExample(game, context = {}) {
  const [{ id, puzzle }] = game ? examplesOf(game) : examples();
  openScene(sceneOf(puzzle), { example: id, ...context });
}

/** The visit's set, with the board on show as it is after any edits. */
export function setOnShow() {
  const { set } = visit;
  const now = (/** @type {Member} */ board, /** @type {number} */ index) =>
    index === set?.shown ? { ...board, puzzle: visit.puzzle } : board;
  return set && { ...set, boards: set.boards.map(now) };
}

/** @type {(caseIndex: number, puzzle: Puzzle) => Partial<Visit> & { lines: Line[] }} For another case of the source. */
export function contextOfCase(caseIndex, puzzle) {
  const isKept = caseIndex === visit.caseIndex || lineLabelled(visit.lines, "mine");
  const all = { ...visit.otherCases, ...(isKept && { [visit.caseIndex]: visit.lines }) };
  const { [caseIndex]: lines = [], ...otherCases } = all;
  const own = setOnShow();
  // A lone board's title belongs to its own case only.
  const loneTitle = caseIndex === visit.caseIndex ? own : null;
  const set = own && own.boards.length > 1 ? { ...own, shown: caseIndex } : loneTitle;
  return { source: visit.source, set, caseIndex, otherCases, lines: playableLines(puzzle, lines) };
}

/**
 * Swaps in an edited puzzle.
 * @param {Partial<Visit>} changes
 */
export function replacePuzzle(changes) {
  // An edited board keeps its place in a set.
  const { set, caseIndex, otherCases } = visit;
  show({ ...NO_PROVENANCE, ...(set && { caseIndex, otherCases }), lines: [], path: [], ...changes });
  findBest(aimFor(visit.tab));
}

/** An author wants to know whether the solution is unique. */
const aimFor = (/** @type {Tab} */ tab) => (tab === "build" && hasQueue(visit.puzzle) ? "all" : "best");

/** @param {Tab} tab */
export function switchTab(tab) {
  if (tab === visit.tab) return;
  if (state.searching === "advice") stopSearch();
  // Play must not give away moves that the player has not found.
  show({ tab, path: tab === "play" ? playedPart(visit.lines, visit.path) : visit.path });
  update({ pointed: null, aim: null, advice: null, sketch: null });
  if (isInGame()) goTo(lastIndex());
  else if (isHeldBack()) goTo(0);
  else if (aimFor(tab) === "all" && !state.proof?.solutions.length) findBest("all");
  followBest();
}

/** In a history entry of its own, so that Back returns to the board. */
export function openStatement() {
  switchTab("code");
  show({ id: newId(), pane: "problem" });
}

/** Lets a challenge show its answer. */
export function unseal() {
  show({ isSealed: false });
  followBest();
}

/**
 * Puts a line on the timeline, where it parts from the one on show.
 * @param {Move[]} path
 * @param {Line[]} lines They must hold it.
 */
export function watchLine(path, lines = visit.lines) {
  const shared = sharedLength(lineOnShow(), path);
  const { cursor } = state;
  show({ path, lines });
  goTo(Math.min(cursor, endOfMove(shared)));
}

/** Opens a lesson, in a history entry of its own. */
export const openLesson = (/** @type {string} */ view) => show({ id: newId(), view });

export const watchBest = () => watchLine(bestLine() ?? []);
