// The words of the lessons, in English.

/** @import { Answer, NodeStatus, Section, Move, Role } from "../../pkg/engine.js" */
/** @import { OfNumber, OfNumbers } from "../locales/helpers/format.js" */
import { abridged, counted } from "../locales/helpers/format.js";

const columns = (/** @type {number[]} */ line) => `column${line.length > 1 ? "s" : ""} ${line.join(", ")}`;

export const en = {
  stepInside: "Step inside",
  leave: "Step out",
  insideStep: /** @type {OfNumbers} */ ((step, last) => `Inside step ${step} of ${last}`),
  program: "A typical solution",
  language: "Language",
  copy: "Copy",
  variables: "Variables",
  queue: "Queue",
  wall: "Wall",
  worths: "Scores",
  beyondJudge:
    "This program solves the original problem, which has no pairs, garbage or hidden rows. So no line is highlighted for those.",
  /** @type {Record<Section, string>} */
  stepOver: {
    step: "Finish step",
    group: "Finish group",
    column: "Finish column",
    row: "Finish row",
    blast: "Finish blast",
    angle: "Finish angle",
    turn: "Finish turn",
    branch: "Finish branch",
  },
  /** For the Korean sentences only: the engine writes the English ones whole. */
  sides: { up: "above", right: "right", down: "below", left: "left" },
  legend: "What the marks mean",
  /** @type {Record<Role, string>} */
  roles: {
    swept: "skipped",
    arm: "reached by the blast",
    visited: "visited",
    stale: "not yet written",
    going: "to be removed",
    best: "best so far",
    group: "this group",
    window: "being checked",
    queued: "position in the queue",
    current: "current cell",
    taken: "accepted",
    refused: "rejected",
    read: "read position",
    write: "write position",
    carry: "a value is copied",
  },

  tree: "The search tree",
  treeKey: "The number under a board is the fewest bricks that can be left from there. The best shots are green.",
  root: "start",
  shot: /** @type {OfNumber} */ ((number) => `Shot ${number}`),
  /** @type {(line: number[], left: number) => string} */
  node: (line, left) => (line.length ? `After ${columns(line)}: ${left} left.` : `At the start: ${left} left.`),
  duringShot: /** @type {OfNumbers} */ ((shot, left) => `During shot ${shot}: ${left} left.`),
  /** @type {(line: number[], left: number) => string} */
  lineLeaves: (line, left) => `Shooting ${line.length ? columns(line) : "nothing"} leaves ${counted(left, "brick")}.`,
  /** @type {(best: number, isStarred: boolean) => string} */
  bestBelow: (best, isStarred) =>
    `The best from here is ${best} left.${isStarred ? " The best shots pass through here." : ""}`,
  /** @type {Record<NodeStatus, string>} */
  statuses: {
    waiting: "Not reached yet.",
    open: "Being searched.",
    done: "Searched.",
    skipped: "A shortcut skips it.",
  },
  runSearch: "Run the search",
  stopSearch: "Browse the tree",
  /** @type {(tried: number, width: number, depth: number) => string} */
  tried: (tried, width, depth) =>
    `${counted(tried, "final board")} tried, of ${width}^${depth} = ${(width ** depth).toLocaleString("en")}`,
  shortcuts: {
    clear: "Stop once a board is cleared",
    empty: "Skip empty columns",
    remember: "Skip boards seen before",
  },
  saves: /** @type {OfNumber} */ (
    (count) => (count > 0 ? `${count.toLocaleString("en")} fewer to try` : "no effect here")
  ),
  /** @type {(depth: number, shots: number, nodes: number) => string} */
  cut: (depth, shots, nodes) =>
    `This tree is cut off after shot ${depth} of ${shots}, at ${counted(nodes, "node")}. Its numbers are the best within ${counted(depth, "shot")}, not the puzzle's answer.`,

  contrast: {
    right: "The correct rule",
    wrong: "With the mistake",
    /** @type {(output: string) => string} */
    prints: (output) => `prints ${output}`,
    /** @type {Partial<Record<Answer["kind"], string>>} */
    ends: {
      initial: "prints the starting value of its minimum",
      crash: "crashes",
      hang: "never ends",
      missing: "prints nothing",
    },
    /** @type {(moves: Move[]) => string} */
    moves: (moves) =>
      `${typeof moves[0] === "number" ? "Column" : "Move"}${moves.length > 1 ? "s" : ""} ${abridged(moves, ", ")}`,
    rightBoard: "The correct board",
    /** @type {(places: string[]) => string} */
    wrongBoard: (places) => (places.length ? `The board differs at ${places.join(" ")}` : "The board is the same"),
    followsACase: "This happens after a case whose answer was 0.",
  },
};
