// The words of the parts that load on demand, in English. ko-parts.js has the same keys.
// The engine's errors, notes and mistakes bring their own English, shared with the command line.

import { isAboutLink, withoutLine } from "../engine/text.js";
import { counted } from "../games/words.js";
import { abridged } from "../state/puzzle.js";
import { sentence } from "./en.js";

/** @import { Note, Problem } from "../engine/engine.js" */
/** @import { OfMoves, OfNumber, OfNumbers } from "./en.js" */

const kindOf = /** @type {OfMoves} */ ((moves) => (typeof moves[0] === "number" ? "shots" : "moves"));

export const enParts = {
  /** @type {(problem: Problem) => string} */
  problem: ({ message, cause }) =>
    sentence(isAboutLink(cause) ? withoutLine(message) : message) +
    (["noHeader", "judgeWidth", "judgeHeight"].includes(cause.code)
      ? " To read it as it is, choose its game and number below."
      : ""),
  /** @type {(note: Note & { message: string }, lines: number[]) => string} */
  note: ({ message, remark }, lines) =>
    sentence(lines.length > 1 ? message.replace(/^line \d+/, `lines ${lines.join(", ")}`) : message) +
    (remark.code === "alsoGame" ? " To read it so, choose that game under Open." : ""),

  build: {
    prompt: "Pick a brush and paint. The keyboard works too.",
    brush: "Brush",
    eraser: "Eraser",
    game: "Game",
    width: "Columns",
    height: "Rows",
    side: "Rows and columns",
    wallInOrder: "The wall, in order",
    settle: "Settle",
    mirror: "Mirror",
    clear: "Clear",
    copyInput: "Copy as judge input",
    beyondJudge: "The judge's format has no pairs, goal, garbage or hidden rows. Share a link instead.",
    saved: "Your edits are kept in this browser, under Open.",
    /** @type {(game: string) => string} */
    converted: (game) => `Converted from ${game}. Choose that again to get your board back as it was.`,
    pairsAndGoal: "Pairs and goal",
    addPair: "Add a pair",
    addGarbage: "Add garbage",
    half: /** @type {OfNumbers} */ ((piece, half) => `Pair ${piece}, ${half === 0 ? "axis" : "child"}`),
    garbageCounts: /** @type {OfNumber} */ ((piece) => `Piece ${piece}: one digit of garbage for each column`),
    removePiece: /** @type {OfNumber} */ ((piece) => `Remove piece ${piece}`),
    goal: "Goal to reach",
    none: "none",
    measures: {
      chain: "Chain length",
      colours: "Colours at once",
      cells: "Cells at once",
      groups: "Groups at once",
      groupSize: "Size of a group",
      totalColours: "Colours in total",
      totalCells: "Cells in total",
    },
    comparison: "Must be",
    atLeast: "at least",
    exactly: "exactly",
    count: "Number",
    target: "Counting",
    clearTarget: "Cells to clear",
    hiddenRows: "Hidden rows at the top",
    scoring: "Score as in Puyo Puyo Tsu",
    fallFirst: "Floating cells fall before the first pop",
  },

  open: {
    title: "Open a board",
    paste: "Judge input, or a link from Chainfall, ishikawapuyo, puyop or Puyo Nexus",
    placeholder: "Paste here, or drop a file",
    detect: "Detect",
    file: "Choose a file",
    submit: "Open it",
    tooLongToShow: "The input is too long to show here, but it is kept.",
    examples: "Examples and new puzzles",
    pairs: "Pairs",
    difficulty: "Difficulty",
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
    chain: "Chain",
    seed: "Seed",
    any: "any",
    make: "New puzzle",
    drafts: "Your boards",
    /** @type {(date: string) => string} */
    removeDraft: (date) => `Delete the board of ${date}`,
    restoreDraft: "Undo delete",
  },

  share: {
    title: "Share",
    link: "Link",
    replay: "Replay",
    challenge: "Challenge",
    replayMeans: /** @type {OfNumber} */ (
      (step) => `Opens this replay at step ${step}. The board is in the link; nothing is uploaded.`
    ),
    challengeMeans: "Opens the puzzle to play, with no moves and no solution on show.",
    copyLink: "Copy link",
    local:
      "This link points at a local address that others cannot open. They can still paste it into any Chainfall page.",
    tooLong: /** @type {OfNumbers} */ (
      (length, most) =>
        `This link has ${length} characters, and some chat apps cut at ${most}. Send it in a file instead.`
    ),
    pictures: "Pictures",
    png: "PNG of this step",
    gif: "GIF of the replay",
    gifOfSolution: "GIF of the solution",
    copyAs: "Copy as",
    embed: "Embed for a blog",
    boardText: "This step as text",
    judgeInput: "Judge input",
    ishikawa: "ishikawapuyo link",
    /** @type {(reason: string) => string} */
    noIshikawa: (reason) => `There is no ishikawapuyo link for this puzzle. ${reason}`,
  },

  settings: {
    title: "Settings and keys",
    language: "Language",
    theme: "Theme",
    automatic: "As the browser",
    light: "Light",
    dark: "Dark",
    keys: [
      {
        title: "Watch and Debug",
        list: [
          ["← →", "Step back, or forward"],
          ["Home End", "First or last step"],
          ["Space", "Play or pause"],
        ],
      },
      {
        title: "Play",
        list: [
          ["← → ↑ ↓", "Aim"],
          ["↑ X Z", "Turn the pair; X and Z change a block's angle"],
          ["↓ Enter Space", "Make the move; ↓ shoots or drops"],
          ["U Y", "Undo, redo"],
          ["H R", "Hint, start over"],
        ],
      },
      {
        title: "Build",
        list: [
          ["← ↑ ↓ →", "Move the cursor"],
          ["0–9 A–Z", "Paint that cell; X is garbage, and - is black"],
          ["Space Enter", "Paint with the brush"],
          ["0 Delete", "Erase"],
          ["Ctrl+Z Ctrl+Y", "Undo, redo"],
        ],
      },
      {
        title: "Everywhere",
        list: [
          ["Shift ← ↑ ↓ →", "Inspect a cell; Esc ends it"],
          ["Ctrl+V", "Open what you copied"],
          ["O S ?", "Open, Share, this list"],
        ],
      },
    ],
  },

  debug: {
    title: "Find my bug",
    flows: { tests: "Test boards", loaded: "This input", prints: "My prints" },
    notForPairs: "This needs a board that a judge could set: one with no pairs, garbage or hidden rows.",
    preparing: "Preparing the test boards…",
    runOn: /** @type {OfNumbers} */ (
      (number, count) =>
        count > 1 ? `Run your program on input ${number} of ${count}` : "Run your program on this input"
    ),
    previous: "Previous input",
    next: "Next input",
    copyInput: "Copy input",
    download: "Download input",
    pasteOutput: "Then paste what it printed",
    yourOutput: "Your program's output",
    emptyMeans: "Leave empty if it crashed or hung",
    check: "Check",
    startOver: "Forget my outputs",
    loadedMeans: /** @type {OfNumber} */ (
      (cases) => `Checks your output for the ${cases > 1 ? `${cases} cases that are` : "board that is"} open.`
    ),
    allRight: /** @type {OfNumber} */ (
      (total) => (total === 1 ? "The answer is right." : `All ${total} answers are right.`)
    ),
    goOn: "Now run the next input.",
    nothingFound: "These boards found no bug. The command `chainfall stress` tries many more.",
    /** @type {(wrong: number, missing: number, total: number) => string} */
    tally: (wrong, missing, total) =>
      `Of ${counted(total, "answer")}: ${[wrong && `${wrong} wrong`, missing && `${missing} missing`].filter(Boolean).join(", ")}.`,
    smallestOpen: "The smallest such case is on the board.",
    firstOpen: /** @type {OfNumber} */ ((number) => `The first, case ${number}, is on the board.`),
    hints: {
      spacing: "The spacing differs from the judge's: look for extra or missing spaces and line breaks.",
      labels: "Each answer needs its case number before it, from 1, as in “#1 12”.",
      extraText: "The output has more than the answers: remove debug prints and other text.",
    },
    rightAnswer: "Right answer",
    yourAnswer: "Your answer",
    answers: {
      initial: "the initial minimum",
      crash: "a crash",
      hang: "never ends",
      missing: "nothing",
    },
    oneSuspect: "This mistake gives exactly your output",
    suspects: /** @type {OfNumber} */ ((count) => `${count} known mistakes give exactly your output`),
    noSuspect: "No known mistake explains this.",
    partial: "Some cases were too large to try the known mistakes on.",
    rightEnd: /** @type {OfMoves} */ (
      (moves) => `Right rule${moves.length ? `, ${kindOf(moves)} ${abridged(moves, " ")}` : ""}`
    ),
    wrongEnd: /** @type {OfMoves} */ (
      (moves) => `Wrong rule${moves.length ? `, ${kindOf(moves)} ${abridged(moves, " ")}` : ""}`
    ),
    tiebreak: "This board tells them apart",
    withMistake: /** @type {OfNumber} */ ((number) => `With mistake ${number}`),
    tryTiebreak: "Run this one next",
    printsMeans:
      "Run your program on the board that is open, printing its board along the way. Paste the output as it is.",
    oneLine:
      "Make it play one fixed line of shots: prints from inside its search jump between lines, and cannot match.",
    copyCase: "Copy this case as input",
    reopen: "Show that case again",
    yourPrints: "Your debug output",
    shots: "Your shots, from 0",
    inferred: "inferred",
    compare: "Compare",
    /** @type {(line: number, step: number, places: string[], count: number) => string} */
    firstDifference: (line, step, places, count) =>
      `The board at line ${line} is the first to differ. It is nearest to step ${step}, but not at ${places.join(" ")}${count > places.length ? ` and ${count - places.length} more` : ""}.`,
    allMatch: /** @type {OfNumber} */ ((count) => `Every printed board matches a step (${counted(count, "board")}).`),
    endsEarly: /** @type {OfNumbers} */ (
      (count, step) =>
        `Every printed board matches a step (${counted(count, "board")}), but they end before step ${step}.`
    ),
    underShots: /** @type {OfMoves} */ ((moves) => `Compared under the ${kindOf(moves)} ${abridged(moves, ", ")}.`),
    /** @type {(quirks: string[]) => string} */
    readAs: (quirks) => `Read as: ${quirks.join(", ")}.`,
    layouts: {
      transposed: "one column a line",
      bottomUp: "bottom first",
      margin: "unused row or column 0",
      numbered: "colours as numbers",
    },
    printed: /** @type {OfNumbers} */ ((line, step) => `Line ${line} → step ${step}`),
    same: "same",
    differs: /** @type {OfNumber} */ ((count) => `${count} off`),
    ourStep: /** @type {OfNumber} */ ((step) => `Step ${step}`),
    yourPrint: "Your print",
  },
};
