// The small edits that may undo a slip. Each is found in the syntax tree, by the same rules for every language.
//
// A rule gives each of its edits a rank: 0 to 3 for a wrong token, and up to about 9 for code that has to be made up.

import { enclosing } from "../runners/syntax/tree.js";
import { fixOf } from "./change.js";
import { NAME_RULES } from "./names.js";
import { Program } from "./program.js";
import { rewrites } from "./rewrites.js";
import { statementChanges } from "./statements.js";
import { STRUCTURE_RULES } from "./structure.js";
import { BLOCKS, contains } from "./syntax.js";

/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Change } from "./change.js" */
/** @import { Syntax } from "./syntax.js" */
/** @typedef {Change & { line: number }} Edit Its rank allows for the clues. */
/**
 * @typedef {object} Clues
 * @property {number[]} suspectLines
 * @property {number[]} [linesBetween] Those that ran between the last right board and the first wrong one.
 * @property {Set<number>} [linesRun] On the counterexample, if all of its run was recorded.
 */

const RULES = [...NAME_RULES, ...STRUCTURE_RULES];
/** A loop's header or an index is seldom wholly wrong, so an edit there of this rank or more is put off. */
const ROUTINE = { rank: 4, delay: 1.5, before: /^\s*for\b[^{]*$|\w\[$|\]\[$/ };
/** What the place of an edit adds to its rank. */
const PLACES = { suspectLine: -4, nearSuspectLine: -2.5, suspectFunction: -1, betweenBoards: -1, blockNotRun: 5 };
/** A wrong condition or a missing statement is often this close to the line that wrote the wrong cell. */
const NEAR_LINES = 2;
/** A finding may name a whole loop or function, whose lines say less than a few would. */
const MOST_SUSPECT_LINES = 8;

/** @type {(syntax: Syntax, clues: Clues) => (change: Change, line: number) => number} */
function placeRanks(syntax, { suspectLines, linesBetween = [], linesRun }) {
  const suspectFunctions = suspectLines.map((line) => syntax.functionAt(line));
  const lines = [...(linesRun ?? [])];
  /** @param {Node} block */
  const hasRun = ({ from, to }) => {
    const [first, last] = [syntax.lineAt(from), syntax.lineAt(to)];
    // The line of its header runs even if the block does not.
    return lines.some((line) => (line > first || first === last) && line >= first && line <= last);
  };
  // The recorders do not see into every lambda.
  const recorded = linesRun ? syntax.named(...BLOCKS).filter((block) => !enclosing(block, "LambdaExpression")) : [];
  const notRun = recorded.filter((block) => !hasRun(block));
  const likeliest = suspectLines.slice(0, MOST_SUSPECT_LINES);
  return ({ patches }, line) => {
    if (likeliest.includes(line)) return PLACES.suspectLine;
    if (patches.every((patch) => notRun.some((block) => contains(block, patch.gap?.node ?? patch))))
      return PLACES.blockNotRun;
    const isNear = likeliest.some((suspect) => Math.abs(suspect - line) <= NEAR_LINES);
    if (isNear || suspectLines.includes(line)) return PLACES.nearSuspectLine;
    const isInFunction = suspectFunctions.some((around) => contains(around, patches[0]));
    // A statement that is added after a brace or an `else` has no line that ran.
    const isBetween = linesBetween.includes(line) || (patches[0].gap && linesBetween.includes(line + 1));
    return (isInFunction ? PLACES.suspectFunction : 0) + (isBetween ? PLACES.betweenBoards : 0);
  };
}

/**
 * Every edit, the likeliest first.
 * @param {Syntax} syntax
 * @param {Clues} clues
 * @returns {Edit[]}
 */
export function listEdits(syntax, clues = { suspectLines: [] }) {
  const program = new Program(syntax);
  const computed = syntax.nodes.flatMap((node) => RULES.flatMap((rule) => rule(node, program)));
  const ofNodes = [...computed, ...rewrites(program)];
  for (const change of ofNodes) {
    const isRoutine = ROUTINE.before.test(syntax.lineUpTo(change.patches[0].from));
    if (isRoutine && change.rank >= ROUTINE.rank) change.rank += ROUTINE.delay;
  }
  const changes = [...ofNodes, ...statementChanges(program)];
  const rankOfPlace = placeRanks(syntax, clues);

  /** By what they make of the program, since several rules may arrive at one result. @type {Map<string, Edit>} */
  const edits = new Map();
  for (const change of changes.sort((one, other) => one.rank - other.rank)) {
    const { patches, rank } = change;
    const line = syntax.lineAt(patches[0].from);
    const { from, before, after } = fixOf(syntax.code, { patches, line });
    const key = `${from} ${before.length} ${withoutSpaces(after)}`;
    // `n-1` with -1 for its 1 would be `n--1`.
    const joinsSigns = patches[0].text.startsWith("-") && syntax.code[patches[0].from - 1] === "-";
    if (edits.has(key) || joinsSigns || withoutSpaces(after) === withoutSpaces(before)) continue;
    edits.set(key, { patches, line, rank: rank + rankOfPlace(change, line) });
  }
  return [...edits.values()].sort((one, other) => one.rank - other.rank);
}

/** Indents stay. @param {string} code */
const withoutSpaces = (code) => code.replace(/(?<=\S) +/g, "");
