// The model: one immutable value for what is open. The address, the history entry, Share and the labels derive from it.

import { linkFragment, replay, unwrap, writeLink } from "../engine/engine.js";
import { endingOf, fitsLink, gameOf, hasMoves, isSimulation } from "../engine/puzzle.js";
import { state, update } from "./state.js";
import { isSameLine } from "./lines.js";

/** @import { BoardSet, Mode, Move, Puzzle, StepId } from "../engine/engine.js" */
/** @import { Source } from "../engine/cases.js" */
/** @import { Line } from "./lines.js" */

/** @typedef {(typeof TABS)[number]} Tab */
/** @typedef {"problem" | "board" | "editor" | "verdict" | "submissions"} Pane */
/**
 * @typedef {object} Visit
 * @property {string} id A new id is a new history entry.
 * @property {Tab} tab
 * @property {Pane} [pane] The part of the Code tab that is in front. It is the problem until another is chosen.
 * @property {{ id: string, title: string } | null} problem One of the user's own, which has only the Code tab and hides the puzzle.
 * @property {boolean} isEmbedded
 * @property {Puzzle} puzzle
 * @property {Line[]} lines Every line known for the puzzle.
 * @property {Move[]} path The moves on show, which begin one of the lines. In Play, the position.
 * @property {StepId | null} step Null at the start.
 * @property {boolean} isAtEnd Whether the bare board after the last step is on show.
 * @property {boolean} isSealed Whether it is a challenge whose answer has not been asked for.
 * @property {boolean} isHome Whether it is the board that the page opens with.
 * @property {string | null} view What is open over the tab, such as a lesson, as a link spells it (src/link/README.md).
 * @property {Source | null} source The paste or file that the puzzle is a case of.
 * @property {BoardSet | null} set The titled boards that the puzzle is one of.
 * @property {number} caseIndex In the source, or in a set of several boards.
 * @property {Record<number, Line[]>} otherCases The lines of the source's other cases that have been played.
 * @property {string | null} example The id of the example that the puzzle is.
 * @property {number | null} seed The seed that the puzzle was made from.
 * @property {import("../../pkg/engine.js").Recipe | null} recipe The generator's settings for it.
 * @property {string | null} draft The id under which edits of the puzzle are saved.
 * @property {{ puzzle: Puzzle, draft: string | null } | null} origin The puzzle before Build converted it to this game, until an edit.
 */

export const TABS = /** @type {const} */ (["watch", "play", "build", "code"]);

/** @type {(puzzle: Puzzle, tab: Tab) => boolean} A simulation's input is edited as text, and not built. */
export const hasTab = (puzzle, tab) => (tab === "play" ? hasMoves(puzzle) : tab !== "build" || !isSimulation(puzzle));

/** How a link says `isAtEnd`. A scene cannot, since the bare final board is no step. */
export const END_VIEW = "e";
/** How a link asks for the Code tab. */
export const CODE_VIEW = "c";

/** Set before any view is built. @type {Readonly<Visit>} */
export let visit;

/** @type {Move[]} */
const NO_MOVES = [];

/** The line on the timeline. Build shows the bare puzzle, and keeps the path for the other tabs. */
export const lineOnShow = ({ tab, path } = visit) => (tab === "build" ? NO_MOVES : path);

/** The id of the problem that code is written for. */
export const openProblem = () => visit.problem?.id ?? gameOf(visit.puzzle);

/** Whether the user is making moves, so that the end of the path is on show. */
export const isInGame = ({ tab } = visit) => tab === "play";

export const isInSet = () => (visit.set?.boards.length ?? 0) > 1;

/** Whether the tab would give away the answer of a challenge. */
export const isHeldBack = () => visit.isSealed && visit.tab !== "build" && !isInGame();

/**
 * The only way to change the visit. Whatever was about the old puzzle or line goes with it.
 * Throws a Refusal before anything has changed.
 * @param {Partial<Visit>} changes
 */
export function changeVisit(changes) {
  const next = { ...visit, ...changes };
  const isNewPuzzle = next.puzzle !== visit?.puzzle;
  if (isNewPuzzle || !isSameLine(lineOnShow(next), lineOnShow())) {
    const played = unwrap(replay(next.puzzle, lineOnShow(next)));
    state.replay?.free();
    const notices = state.notices.filter(({ about }) => about !== "line" && (about !== "puzzle" || !isNewPuzzle));
    update({ replay: played, outcome: endingOf(played), notices, marks: null, advice: null, aim: null });
    Object.assign(next, { step: changes.step ?? null, isAtEnd: changes.isAtEnd ?? false });
  }
  if (isNewPuzzle) {
    const { pointed } = state;
    const isOnBoard = pointed && pointed.row < next.puzzle.board.height && pointed.col < next.puzzle.board.width;
    update({ proof: null, sketch: null, pointed: isOnBoard ? pointed : null });
  }
  if ("step" in changes) next.isAtEnd = changes.isAtEnd ?? false;
  if (isNewPuzzle || next.tab !== visit.tab) next.view = changes.view ?? null;
  visit = next;
  update({ cursor: (next.step && state.replay.find(next.step)) ?? 0 });
}

/**
 * The part of a link after the `#`, with the moves, step, view and set. Empty if the board is too large for one.
 * @type {(mode: Mode, shown?: Visit) => string}
 */
export function fragmentOfView(mode, shown = visit) {
  if (!fitsLink(shown.puzzle)) return "";
  const step = mode === "challenge" ? null : shown.step;
  const view = shown.view ?? (step && shown.isAtEnd ? END_VIEW : null);
  return unwrap(writeLink({ puzzle: shown.puzzle, moves: lineOnShow(shown), step, mode }, view, shown.set));
}

/** The same for the puzzle alone, as a replay. */
export const fragmentOfPuzzle = (puzzle = visit.puzzle) =>
  unwrap(linkFragment({ puzzle, moves: [], step: null, mode: "replay" }));

export const linkTo = (/** @type {string} */ fragment) =>
  `${location.href.split(visit.isEmbedded ? /[?#]/ : "#")[0]}#${fragment}`;

/** Discord cuts a message here. */
export const LONGEST_CHAT_LINK = 2000;
