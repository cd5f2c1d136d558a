// The small edits that may undo a slip. Each is found in the syntax tree, by the same rules for every language.
//
// A rule gives each of its edits a rank: 0 to 3 for a wrong token, and up to about 9 for code that has to be made up.

import { enclosing } from "../runners/c/syntax.js";
import { CONDITION_RULES } from "./conditions.js";
import { LOOP_RULES } from "./loops.js";
import { programOf } from "./program.js";
import { statementChanges } from "./statements.js";
import { BLOCKS, SIMPLE_STATEMENTS, contains, isOneOf, isSameRange } from "./syntax.js";
import { TOKEN_RULES } from "./tokens.js";
import { VALUE_RULES } from "./values.js";

/** @import { Change } from "./change.js" */
/** @import { Node, Syntax } from "./syntax.js" */
/** @typedef {Change & { line: number }} Edit Its rank allows for the clues. */
/**
 * @typedef {object} Clues
 * @property {number[]} suspectLines
 * @property {number[]} [linesBetween] Those that ran between the last right board and the first wrong one.
 * @property {Set<number>} [linesRun] On the counterexample, if all of its run was recorded.
 */

const RULES = [...TOKEN_RULES, ...LOOP_RULES, ...VALUE_RULES, ...CONDITION_RULES];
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
  const isRecorded = (/** @type {Node} */ block) => !enclosing(block, "LambdaExpression");
  const blocks = linesRun ? syntax.nodes.filter((node) => isOneOf(node, BLOCKS) && isRecorded(node)) : [];
  const notRun = blocks.filter((block) => !hasRun(block));
  return ({ patches }, line) => {
    const likeliest = suspectLines.slice(0, MOST_SUSPECT_LINES);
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
  const program = programOf(syntax);
  // A wrapper with the same text as its child would repeat that one's edits.
  const nodes = syntax.nodes.filter((node) => !isSameRange(node, node.firstChild) || isOneOf(node, SIMPLE_STATEMENTS));
  const changes = [
    ...nodes.flatMap((node) => RULES.flatMap((rule) => rule(node, program))),
    ...statementChanges(program),
  ];
  const rankOfPlace = placeRanks(syntax, clues);

  /** @type {Map<string, Edit>} */
  const edits = new Map();
  for (const found of changes.sort((one, other) => one.rank - other.rank)) {
    const { patches } = found;
    const key = patches.map(({ from, to, text }) => `${from} ${to} ${text}`).join();
    if (edits.has(key) || patches.every((patch) => patch.text === syntax.text(patch))) continue;
    // `n - 1` with -1 for its 1 would be `n--1`.
    if (patches[0].text.startsWith("-") && syntax.code[patches[0].from - 1] === "-") continue;
    const line = syntax.lineAt(patches[0].from);
    edits.set(key, { patches, line, rank: found.rank + rankOfPlace(found, line) });
  }
  return [...edits.values()].sort((one, other) => one.rank - other.rank);
}
