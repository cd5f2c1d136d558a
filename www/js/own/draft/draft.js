// Drafts a generator in Python from the samples.
//
// We do not know the problem's promises, so the draft keeps every simple rule that all the samples follow: their ranges,
// a border, a mark that comes once, rows that never repeat. A rule that held by chance costs only variety.

import { shapeOf } from "./shape.js";
import { between, cellValue, isAlphabet, isNumber, literal, oneOf, rangeOf, singleValue } from "./values.js";

/** @import { Block, Shape, Size } from "./shape.js" */
/** @import { Bound } from "./values.js" */
/** @typedef {Record<"draft" | "equal" | "border" | "once" | "distinct" | "ascending", string>} Comments */
/** @typedef {string[][][]} RowsByCase */

const MARK = "# DRAFT";
const SIZE_NAMES = "NMKLPQRSUVWXYZ";
/** A counterexample should be small enough to read. */
const LARGEST = { side: 10, count: 20 };
/** With fewer rows in every case, it shows nothing that a place, or a single value, never repeats. */
const FEWEST_ROWS = { places: 3, values: 5 };

/** A generator is a draft for as long as it has the comment that says so. @param {string} source */
export const isDraft = (source) => source.includes(MARK);

const indented = (/** @type {string[]} */ lines) => lines.map((line) => line && `    ${line}`);

/** Its columns each have a meaning of their own. @param {Block} block */
const isTable = ({ height, width, isJoined }) => !isJoined && width.fields.length === 0 && height.fields.length > 0;

const isList = (/** @type {Block} */ { height }) => height.fields.length === 0 && height.constant === 1;

/** Those that say how many items it has, unless it is a grid. @param {Block} block */
function countingFields(block) {
  if (isTable(block)) return block.height.fields;
  return isList(block) ? block.width.fields : [];
}

class Writer {
  /** The sizes that are the sides of a grid. @type {Bound[]} */
  #sides = [];
  /** The fields that only count the items of one list. @type {Set<number>} */
  #counts = new Set();

  /**
   * @param {Shape} shape
   * @param {Comments} comments
   */
  constructor({ parts, cases }, comments) {
    this.parts = parts;
    this.cases = cases;
    this.comments = comments;
    this.blocks = parts.filter((part) => part.kind === "rows");
    this.sizeUses = this.blocks.flatMap(({ height, width }) => [...height.fields, ...width.fields]);
    this.sizes = [...new Set(this.sizeUses)].sort((one, other) => one - other);
    this.others = [...cases[0].fields.keys()].filter((field) => !this.sizes.includes(field));
  }

  /** @param {number} field */
  nameOf(field) {
    const place = this.sizes.indexOf(field);
    return place < 0 ? `value${this.others.indexOf(field) + 1}` : (SIZE_NAMES[place] ?? `size${place}`);
  }

  wordsOf = (/** @type {number} */ field) => this.cases.map(({ fields }) => fields[field]);

  sizeText = (/** @type {Size} */ { fields, constant }) =>
    fields.map((field) => this.nameOf(field)).join(" * ") || `${constant}`;

  /** The lines that make and print one case. */
  lines() {
    const fields = [
      ...this.sizes.map((field) => this.sizeLine(field)),
      ...this.others.map((field) => this.fieldLine(field)),
    ];
    const blocks = this.blocks.flatMap((block, index) => [...this.blockLines(block, index), ""]);
    return [...fields, ...(fields.length > 0 ? [""] : []), ...blocks, ...this.printLines()];
  }

  /** @param {number} field */
  sizeLine(field) {
    const [name, words] = [this.nameOf(field), this.wordsOf(field)];
    const twins = this.sizes.filter((other) => `${this.wordsOf(other)}` === `${words}`);
    // The samples cannot tell such sizes apart, and while they stay equal it does not matter which is which.
    if (twins[0] !== field) return `${name} = ${this.nameOf(twins[0])}  # ${this.comments.equal}`;

    const [least, most] = rangeOf(words);
    const isCount =
      twins.length === 1 &&
      this.sizeUses.filter((use) => use === field).length === 1 &&
      this.blocks.some((block) => `${countingFields(block)}` === `${field}`);
    if (isCount) {
      this.#counts.add(field);
      // A sample's list is far shorter than its limit, and many slips show only after many moves.
      return `${name} = ${between(Math.min(least, 1), LARGEST.count)}`;
    }
    this.#sides.push({ name, least, values: words.map(Number) });
    const largest = Math.max(least, Math.min(most, LARGEST.side));
    // Some boards must have an odd side, or a power of two.
    const hasOneParity = words.every((word) => (Number(word) - least) % 2 === 0);
    return `${name} = ${hasOneParity ? oneOf(words.filter((word) => Number(word) <= largest)) : between(least, largest)}`;
  }

  /** @param {number} field */
  fieldLine(field) {
    const words = this.wordsOf(field);
    const before = this.others.includes(field - 1) ? this.wordsOf(field - 1) : null;
    const isAbove = before?.every((word, index) => isNumber(word) && Number(word) <= Number(words[index]));
    const floor = before && isAbove ? { name: this.nameOf(field - 1), most: rangeOf(before)[1] } : null;
    const byCase = words.map((word) => [word]);
    return `${this.nameOf(field)} = ${singleValue(byCase, this.#sides, floor)}`;
  }

  /** What the items of a list may stay within. A board's side need not be the size of any block. @returns {Bound[]} */
  bounds() {
    const numbers = this.others.filter((field) => this.wordsOf(field).every(isNumber));
    const others = numbers.map((field) => {
      const words = this.wordsOf(field);
      return { name: this.nameOf(field), least: rangeOf(words)[0], values: words.map(Number) };
    });
    return [...this.#sides, ...others];
  }

  /** @param {number} index */
  blockName(index) {
    const kindOf = (/** @type {Block} */ block) => (isTable(block) ? "rows" : isList(block) ? "items" : "grid");
    const kinds = this.blocks.map(kindOf);
    const earlier = kinds.slice(0, index).filter((kind) => kind === kinds[index]).length;
    return `${kinds[index]}${earlier > 0 ? earlier + 1 : ""}`;
  }

  /** @type {(block: Block, index: number) => string[]} */
  blockLines(block, index) {
    const name = this.blockName(index);
    const rows = this.cases.map(({ blocks }) => blocks[index]);
    if (isTable(block)) return this.tableLines(name, block, rows);
    if (!isList(block)) return this.gridLines(name, block, rows);
    const items = rows.map((one) => one.flat());
    return [`${name} = [${singleValue(items, this.bounds())} for _ in range(${this.sizeText(block.width)})]`];
  }

  /** @type {(name: string, block: Block, byCase: RowsByCase) => string[]} */
  gridLines(name, block, byCase) {
    const [height, width] = [this.sizeText(block.height), this.sizeText(block.width)];
    const border = borderOf(byCase);
    const inner = border === null ? byCase : byCase.map((rows) => rows.slice(1, -1).map((row) => row.slice(1, -1)));
    const marks = marksOf(inner);
    const cell = cellValue(inner.flat(2).filter((word) => !marks.includes(word)));
    const lines = [`${name} = [[${cell} for _ in range(${width})] for _ in range(${height})]`];
    if (border !== null)
      lines.push(
        `# ${this.comments.border}`,
        `for row in ${name}:`,
        `    row[0] = row[-1] = ${literal(border)}`,
        `${name}[0] = ${name}[-1] = [${literal(border)}] * ${width}`,
      );
    const inside = (/** @type {string} */ side) => (border === null ? `range(${side})` : `range(1, ${side} - 1)`);
    if (marks.length > 0)
      lines.push(
        `# ${this.comments.once}`,
        `places = [(r, c) for r in ${inside(height)} for c in ${inside(width)}]`,
        "random.shuffle(places)",
        `for mark, (r, c) in zip([${marks.map(literal).join(", ")}], places):`,
        `    ${name}[r][c] = mark`,
      );
    return lines;
  }

  /** @type {(name: string, block: Block, byCase: RowsByCase) => string[]} */
  tableLines(name, block, byCase) {
    const columns = Array.from({ length: block.width.constant }, (_, column) => column);
    const wordsOf = (/** @type {number} */ column) => byCase.map((rows) => rows.map((row) => row[column]));
    const row = `[${columns.map((column) => singleValue(wordsOf(column), this.bounds())).join(", ")}]`;
    const height = this.sizeText(block.height);
    const isAscending = isSorted(wordsOf(0));
    const sorting = isAscending ? [`${name}.sort()  # ${this.comments.ascending}`] : [];

    const lone = columns.filter(
      (column) => (column === 0 && isAscending) || neverRepeats(byCase, [column], FEWEST_ROWS.values),
    );
    const tests = lone.map((column) => `row[${column}] != other[${column}]`);
    const hasPlaces = columns.length > 1 && !lone.some((column) => column < 2);
    if (hasPlaces && neverRepeats(byCase, [0, 1], FEWEST_ROWS.places)) tests.unshift("row[:2] != other[:2]");
    // Dropping a row changes the count, which only a field of its own can follow.
    if (tests.length === 0 || !this.#counts.has(block.height.fields[0]))
      return [`${name} = [${row} for _ in range(${height})]`, ...sorting];
    return [
      `${name} = []`,
      `for _ in range(${height}):`,
      `    row = ${row}`,
      `    # ${this.comments.distinct}`,
      `    if all(${tests.join(" and ")} for other in ${name}):`,
      `        ${name}.append(row)`,
      `${height} = len(${name})`,
      ...sorting,
    ];
  }

  printLines() {
    let nextField = 0;
    return this.parts.flatMap((part) => {
      if (part.kind === "fields")
        return `print(${Array.from({ length: part.count }, () => this.nameOf(nextField++)).join(", ")})`;
      const name = this.blockName(this.blocks.indexOf(part));
      const print = (/** @type {string} */ cells) => `print(*${cells}${part.isJoined ? ', sep=""' : ""})`;
      return isList(part) ? print(name) : [`for row in ${name}:`, `    ${print("row")}`];
    });
  }
}

/** The cell that runs all round every grid, if there is one. @param {RowsByCase} byCase */
function borderOf(byCase) {
  if (byCase.some((rows) => rows.length < 3 || rows[0].length < 3)) return null;
  const topsAndBottoms = byCase.flatMap((rows) => [...rows[0], ...rows[rows.length - 1]]);
  const sides = byCase.flat().flatMap((row) => [row[0], row[row.length - 1]]);
  const kinds = new Set([...topsAndBottoms, ...sides]);
  return kinds.size === 1 ? [...kinds][0] : null;
}

/** The cells that come exactly once in every grid, such as a start. In a grid of many numbers, any may. @param {RowsByCase} byCase */
function marksOf(byCase) {
  const grids = byCase.map((rows) => rows.flat());
  const kinds = [...new Set(grids.flat())];
  const isOnce = (/** @type {string} */ kind) =>
    grids.every((cells) => cells.includes(kind) && cells.indexOf(kind) === cells.lastIndexOf(kind));
  const marks = isAlphabet(grids.flat()) ? kinds.filter(isOnce) : [];
  return marks.length < kinds.length ? marks : [];
}

/** @type {(byCase: RowsByCase, columns: number[], fewestRows: number) => boolean} */
function neverRepeats(byCase, columns, fewestRows) {
  const keyOf = (/** @type {string[]} */ row) => columns.map((column) => row[column]).join(" ");
  const isDistinct = (/** @type {string[][]} */ rows) => new Set(rows.map(keyOf)).size === rows.length;
  return byCase.some((rows) => rows.length >= fewestRows) && byCase.every(isDistinct);
}

/** @param {string[][]} byCase */
function isSorted(byCase) {
  const ascends = (/** @type {string[]} */ words) =>
    words.every((word, index) => isNumber(word) && (index === 0 || Number(words[index - 1]) < Number(word)));
  return byCase.some((words) => words.length >= FEWEST_ROWS.places) && byCase.every(ascends);
}

/** @type {(samples: string[], comments: Comments) => string | null} Null if we cannot tell their shape. */
export function draftGenerator(samples, comments) {
  const shape = shapeOf(samples);
  if (!shape) return null;
  const oneCase = new Writer(shape, comments).lines();
  // Two cases are enough to show what is not reset between them.
  const cases = ["T = random.randint(1, 2)", "print(T)", "for _ in range(T):", ...indented(oneCase)];
  const start = [`${MARK}: ${comments.draft.replaceAll("\n", "\n# ")}`, "import random", "import sys", ""];
  const lines = [...start, "random.seed(int(sys.argv[1]))", "", ...(shape.hasCaseCount ? cases : oneCase)];
  return `${lines.join("\n")}\n`;
}
