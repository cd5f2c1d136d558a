// The words of a first visit that are no game's own, in English. ko.js has the same keys, which the type checker enforces.

import { abridged, counted } from "./helpers/format.js";

/** @import { Move } from "../engine/engine.js" */
/** @typedef {(amount: string, count: number, target: string) => string} GoalPart */
/** @typedef {keyof typeof SIDES} Side */

const SIDES = { U: "above it", R: "to its right", D: "below it", L: "to its left" };

/** @type {(amount: string, count: number, target: string, noun: string) => string} */
const some = (amount, count, target, noun) =>
  [amount, target, count === 1 ? noun : `${noun}s`].filter(Boolean).join(" ");

/** @satisfies {import("./helpers/format.js").Table} */
export const en = {
  close: "Close",
  dismiss: "Dismiss",
  cancel: "Cancel",
  reload: "Reload",
  stop: "Stop",
  copied: "Copied",
  language: /** @type {"en" | "ko"} */ ("en"),
  game: "Problem",
  /** The judges that have a name of their own in this language. @type {Record<string, string | undefined>} */
  judges: {},
  tabs: { label: "Mode", watch: "Watch", play: "Play", build: "Build", code: "Code" },

  breakdown: {
    engineMissing:
      "The engine's file (viewer_bg.wasm) did not load. Reload the page; if you host it, upload the whole dist folder. The board in your link is safe.",
    browserTooOld:
      "This browser is too old for Chainfall. Use Chrome 112, Firefox 121, Safari 16.4 or later. The board in your link is safe.",
    runtimeUnsupported:
      "This browser is too old to run that language. Use Chrome 112, Firefox 121, Safari 16.4 or later.",
    outdated: "Chainfall has been updated. Reload to go on: your board and saved code stay.",
    workerCrashed:
      "The background worker stopped unexpectedly. Your board is unchanged: try again, or reload the page.",
    partMissing: "A part of the page did not load. Check your connection and reload; the address holds your board.",
    noJdk:
      "This copy of the page cannot run Java, since it was built with no JDK 17. The command chainfall stress can.",
    runtimeMissing: "This copy of the page cannot run that language; one built by cargo xtask dist can.",
    runtimeDownload: "The download failed; check your connection and try again.",
    oldJavaResult:
      "ChainfallJudge.java is no longer needed: Java now runs in the page. Paste your source code instead.",
    casesGone: "The other cases could not be kept. Paste the input again to get them back.",
    boardGone: "That board is too large for the address, and could not be kept. Open its file again.",
    notSaved:
      "A change was not saved: this browser's storage is full or blocked. The address holds your board, so bookmark it or use Share to keep it.",
    clipboardDenied:
      "The browser refused the clipboard. The text is selected below: copy it with Ctrl+C, or a long press.",
    /** @type {(detail: string) => string} */
    unexpected: (detail) => `Something went wrong (${detail}). Reload the page; the address holds your board.`,
  },

  board: {
    label: "The board. A table of its cells follows the controls.",
    table: "The board at this step",
    row: "Row",
    cells: "Cells",
    tooLargeToList: "The board is too large to list.",
    pressPlay: "Press ▶ to watch, or point at a cell.",
    hint: "Point at a cell to have it explained.",
    whole: "Whole board",
    closer: "Zoom in",
    chain: (chains) => `Chain ${chains}`,
    queue: "Next pieces",
    /** @type {(counts: number[]) => string} */
    garbageDrop: (counts) => `Garbage by column: ${counts.join(", ")}`,
  },
  cell: {
    at: (row, column) => `Row ${row}, column ${column}:`,
    empty: "empty",
    garbage: "garbage",
    armoured: "hard garbage",
    rainbow: "rainbow",
    black: "black",
  },
  transport: {
    back: "Step back",
    play: "Play the steps",
    pause: "Pause",
    next: "Next step",
    step: "Step",
    speed: "Speed",
  },
  steps: { title: "Steps", earlier: "Earlier steps…", later: "Later steps…", copyBoard: "Copy board" },
  lines: {
    title: "Sequences of moves",
    best: "Solver's best",
    labels: {
      mine: "Yours",
      link: "From the link",
      solver: "Solver",
      greedy: "Greedy",
      node: "From the search tree",
      debug: "From your debug prints",
    },
    left: (left) => `${left} left`,
    leftSoFar: (left) => `${left} so far`,
    solved: "solved",
    rule: "Problem's rule",
    ruleFromThere: "Finished by the rule",
    /** @type {(score: number, goesOn: boolean) => string} */
    score: (score, goesOn) => (goesOn ? `${score} so far` : counted(score, "point")),
    unfinished: "unfinished",
    ended: "not solved",
  },

  step: {
    start: (count) => `The board starts with ${counted(count, "cell")}.`,
    simulationStart: "The board at the start.",
    ruleWouldTake: (/** @type {string} */ move) => `The problem's rule would take ${move}.`,
    /** @type {(shot: number, col: number, value: number, at: string) => string} */
    hit: (shot, col, value, at) => `Shot ${shot}: the marble drops in column ${col} and breaks the ${value} at ${at}.`,
    miss: (shot, col) => `Shot ${shot}: column ${col} is empty, so the marble is wasted.`,
    /** @type {(wave: number, value: number, at: string, reached: number) => string} */
    blast: (wave, value, at, reached) =>
      `Wave ${wave}: the ${value} at ${at} reaches ${counted(value - 1, "cell")} each way and breaks ${reached ? counted(reached, "brick") : "nothing"}.`,
    blasts: (wave, blasts, reached) =>
      `Wave ${wave}: ${blasts} bricks blast and break ${reached ? `${reached} more` : "nothing more"}.`,
    /** @type {(move: number, placement: string) => string} */
    pair: (move, placement) => `Move ${move}, ${placement}`,
    /** @type {(name: string, column: number, side: Side, axis: string, child: string | null) => string} */
    placement: (name, column, side, axis, child) =>
      `${name}: ${axis} in column ${column}, ${child ? `${child} ${SIDES[side]}` : "the other half lost above the board"}.`,
    garbage: (count) => `Garbage drops: ${counted(count, "cell")}.`,
    /** @type {(colour: string, size: number) => string} */
    group: (colour, size) => `${colour} × ${size}`,
    /** @type {(round: number, named: string[], count: number) => string} */
    groups: (round, named, count) =>
      `Round ${round}: ${count === 1 ? "a group is" : `${count} groups are`} big enough to pop (${named.join(", ")}${count > named.length ? ", …" : ""}).`,
    pop: (cells, garbage, score) =>
      `${counted(cells, "cell")} ${cells === 1 ? "pops" : "pop"}${garbage ? `, taking ${garbage} garbage along` : ""}${score ? `, for ${counted(score, "point")}` : ""}.`,
    cracks: (count) => (count ? ` That cracks ${counted(count, "hard cell")}.` : ""),
    /** @type {(count: string, left: number | null) => string} */
    end(count, left) {
      const result = `The end: ${count}.`;
      if (left === null) return result;
      return left ? `${result} ${counted(left, "cell")} on the board.` : `${result} The board is clear.`;
    },
    /** @type {(count: number, holders: string[]) => string} */
    fall: (count, holders) =>
      `${counted(count, "cell")} ${count === 1 ? "falls" : "fall"}.${holders.length ? ` Others rest on the black cells at ${abridged(holders, ", ")}.` : ""}`,
  },

  why: {
    /** @type {(cell: string, reason: string) => string} */
    went: (cell, reason) => `${cell} was removed: ${reason}.`,
    /** @type {(cell: string, reason: string) => string} */
    willGo: (cell, reason) => `${cell} is about to be removed: ${reason}.`,
    marble: (shot) => `hit by the marble of shot ${shot}`,
    /** @type {(wave: number, value: number, at: string) => string} */
    blast: (wave, value, at) => `reached by the ${value} at ${at} in wave ${wave}`,
    group: (round, size, pop) => `in a group of ${size} in round ${round}, and ${pop} is enough`,
    garbage: (round) => `beside a group that pops in round ${round}`,
    /** @type {(cell: string, round: number) => string} */
    cracks: (cell, round) => `${cell} cracks into garbage: one cell beside it pops in round ${round}.`,
    /** @type {(cell: string, reason: string) => string} */
    stays: (cell, reason) => `${cell} stays: ${reason}.`,
    smallGroup: (size, needed) => `its group has ${size}, and needs ${needed}`,
    unhit: (shot) => `shot ${shot} does not reach it`,
    kept: {
      noSquare: "it is in no 2 × 2 square",
      hidden: "a hidden row never pops",
      garbage: "nothing beside it pops",
      hard: "two cells beside it must pop",
      fixed: "it is never removed, and never falls",
    },
    /** @type {(cell: string, size: number) => string} */
    unpicked: (cell, size) => `${cell} is in a group of ${size}, which is removed only if it is picked.`,
    /** @type {(cell: string, reach: number) => string} */
    reaches: (cell, reach) =>
      `${cell}, once hit, ${reach ? `reaches ${counted(reach, "cell")} each way` : "breaks alone"}.`,
  },

  sealed: {
    title: "This is a challenge",
    ask: "Watching the replay gives the answer away.",
    think: "Work out the answer before you watch.",
    keepPlaying: "Keep playing",
    reveal: "Show the answer",
  },

  answer: {
    title: "Answer",
    moveOf: (move, moves) => (move ? `Move ${move} of ${moves}` : ""),
    /** @type {(left: number | null) => string} */
    thisLine: (left) => `brick${left === 1 ? "" : "s"} left after these shots`,
    columns: (/** @type {(number | string)[]} */ moves) =>
      moves.length ? `Column${moves.length > 1 ? "s" : ""} ${abridged(moves, ", ")}` : "No shot is needed",
    moves: (count) => counted(count, "move"),
    byTurn: (/** @type {(number | string)[]} */ scores) => `Turn by turn: ${scores.join(" + ")}`,
    wallRunsOut: (turn) => `The wall runs out in turn ${turn}`,
    cellsLeft: (left) => `${counted(left, "cell")} left`,
    score: (score) => counted(score, "point"),
    proven: "Proven best",
    soFar: "Best so far",
    searching: "Searching…",
    tried: (count) => `${counted(count, "position")} tried`,
    stopped: "Stopped before a solution was found",
    resume: "Search again",
    solution: (/** @type {(number | string)[]} */ moves) => `Solution: ${abridged(moves, " ")}`,
    noSolution: "No solution exists",
    /** @type {(count: number, isCut: boolean) => string} */
    solutionCount(count, isCut) {
      if (isCut) return `Over ${counted(count, "solution")}; only those are listed`;
      return count === 1 ? "The solution is unique" : `There are ${counted(count, "solution")}`;
    },
    solutionsSoFar: (count) => `${counted(count, "solution")} so far`,
    scores: (score) => `The moves shown score ${score.toLocaleString("en")}`,
    /** @type {(moves: Move[], left: number) => string} */
    leaves: (moves, left) => `The shots shown (${abridged(moves, ", ") || "none"}) leave ${left}`,
    unsolved: (/** @type {(number | string)[]} */ moves) =>
      `The moves shown (${abridged(moves, " ") || "none"}) miss the goal`,
  },
  about: {
    welcome:
      "Chainfall replays coding-test problems step by step, and looks for the bug in your solution. Paste an input or your code anywhere.",
    example: (/** @type {string} */ title) => `Example: ${title}.`,
    seed: (seed) => `Made from seed ${seed}.`,
    /** @type {(name: string, value: number) => string} */
    chosen: (name, value) => `${name} is ${value}, as you chose. The input's own number is ignored.`,
    problem: "Read the full problem",
    choose: "All problems",
    case: "Case",
    caseAlone: (number, count) => `Case ${number} of ${count}.`,
    previousCase: "Previous case",
    nextCase: "Next case",
    floating: "Cells in mid-air stay there until something is removed.",
  },

  rules: {
    title: "Rules",
    pairs:
      "The halves of a pair fall separately, and a pair cannot pass a full column. You lose if the middle column fills up.",
    hidden: "Cells above the dashed line fall, but do not connect or pop.",
    garbage: "Garbage (×) is removed when a cell beside it pops.",
    hard: "Hard garbage (H) cracks into garbage when one cell beside it pops, and is removed when two do.",
    held: "Floating cells stay until the first piece has landed on them.",
  },

  goal: {
    none: "None, since there is no goal",
    free: "Place the pairs as you like:",
    targets: { all: "everything", coloured: "coloured", garbage: "garbage" },
    /** @type {(count: number, isExact: boolean) => string} */
    amount: (count, isExact) => `${isExact ? "exactly" : "at least"} ${count}`,
    /** @type {Record<import("../engine/engine.js").Measure, GoalPart>} */
    measures: {
      chain: (amount) => `make a chain of ${amount}`,
      colours: (amount, count) => `pop ${some(amount, count, "", "colour")} at once`,
      cells: (amount, count, target) => `remove ${some(amount, count, target, "cell")} at once`,
      groups: (amount, count, target) => `pop ${some(amount, count, target, "group")} at once`,
      groupSize: (amount, count, target) => `pop a group of ${some(amount, count, target, "cell")}`,
      totalColours: (amount, count) => `pop ${some(amount, count, "", "colour")} in total`,
      totalCells: (amount, count, target) => `remove ${some(amount, count, target, "cell")} in total`,
    },
    /** @type {(target: string) => string} */
    clear: (target) => (target ? `clear all ${target} cells` : "clear the whole board"),
    /** @type {(main: string | null, clear: string | null) => string} */
    sentence: (main, clear) => `Place the pairs to ${[main, clear].filter(Boolean).join(" and ")}:`,
  },

  /** @type {Record<import("../engine/engine.js").Quantity, string>} */
  numbers: {
    columns: "Columns",
    rows: "Rows",
    shots: "Shots (N)",
    pop: "Group size to pop (K)",
    colours: "Colours (M)",
    turns: "Turns (K)",
    wall: "Numbers on the wall (M)",
  },

  actions: {
    open: "Open",
    share: "Share",
    settings: "Settings and keys",
    letFall: "Let them fall first",
    present: "Present",
    stopPresenting: "Stop presenting",
    saveInput: "Save the input as a file",
    undo: "Undo",
    redo: "Redo",
    undoDelete: "Undo delete",
  },
  wall: "Wall refills",
  reading: "Working…",
};
