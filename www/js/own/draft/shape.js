// Works out the shape that all the samples share, such as "N M, then N rows of M values, then K and K rows of three".
//
// A shape is a list of parts. The longest sample suggests each next part, and the simplest shape that reads all wins.

/** @typedef {string[][]} Lines The words of each line that is not blank. */
/** @typedef {{ fields: number[], constant: number }} Size The product of a constant and of some earlier fields. */
/** @typedef {{ kind: "fields", count: number }} Header One line of single values. Fields are numbered through the shape. */
/** @typedef {{ kind: "rows", height: Size, width: Size, isJoined: boolean }} Block Joined rows have no spaces. */
/** @typedef {Header | Block} Part */
/** @typedef {{ fields: string[], blocks: string[][][], end: number }} Reading One case. `end` is the line after it. */
/** @typedef {{ parts: Part[], hasCaseCount: boolean, cases: Reading[] }} Shape */
/** @typedef {{ hasCaseCount: boolean, partCount: number }} Plan Shapes of few parts are tried first. */

const MOST_PARTS = 8;
const MOST_FIELDS_IN_LINE = 10;
/** Keeps the search brief on a text with no shape. */
const MOST_TRIES = 5000;
/** A shorter run of digits is more likely a number than a row. */
const SHORTEST_JOINED_DIGITS = 4;

/** How unlikely each choice is. Whatever the header explains is cheap. */
const COST = {
  part: 1,
  field: 1,
  constantWidth: 1,
  constantJoinedWidth: 0.9,
  constantHeight: 5,
  product: 1.5,
  square: 0.2,
  usedAgain: 0.3,
  /** A width that a field gives only by chance, as for two rows of pairs. */
  chanceWidth: 1.2,
  /** For each place that a field is further on, so that a tie gives the height first. */
  laterHeight: 0.02,
  laterWidth: 0.01,
};

/** @type {(text: string) => Lines} */
const linesOf = (text) =>
  text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.trim().split(/\s+/));

const constant = (/** @type {number} */ value) => ({ fields: [], constant: value });
const productOf = (/** @type {number[]} */ ...fields) => ({ fields, constant: 1 });
const countOf = (/** @type {string} */ word) => (/^\d{1,6}$/.test(word) ? Number(word) : NaN);

/** @type {(size: Size, fields: string[]) => number} */
const valueOf = (size, fields) => size.fields.reduce((value, field) => value * countOf(fields[field]), size.constant);

/** @type {(line: string[], isJoined: boolean) => string[] | null} */
function cellsOf(line, isJoined) {
  if (!isJoined) return line;
  return line.length === 1 ? [...line[0]] : null;
}

/** @type {(part: Part, lines: Lines, so: Reading) => Reading | null} Reads one more part, if it fits. */
function readPart(part, lines, { fields, blocks, end }) {
  if (part.kind === "fields")
    return lines[end]?.length === part.count ? { fields: [...fields, ...lines[end]], blocks, end: end + 1 } : null;
  const width = valueOf(part.width, fields);
  // A list of nothing is a blank line, which has been left out.
  const height = width === 0 ? 0 : valueOf(part.height, fields);
  if (!(end + height <= lines.length)) return null;
  const rows = [];
  for (const line of lines.slice(end, end + height)) {
    const cells = cellsOf(line, part.isJoined);
    if (cells?.length !== width) return null;
    rows.push(cells);
  }
  return { fields, blocks: [...blocks, rows], end: end + height };
}

/** @type {(parts: Part[], lines: Lines, hasCaseCount: boolean) => Reading[] | null} Null unless they read all the lines. */
function readAll(parts, lines, hasCaseCount) {
  const count = hasCaseCount ? countOf(lines[0].join(" ")) : 1;
  const cases = [];
  let end = Number(hasCaseCount);
  while (cases.length < count) {
    /** @type {Reading | null} */
    let reading = { fields: [], blocks: [], end };
    for (const part of parts) reading &&= readPart(part, lines, reading);
    if (!reading || reading.end === end) return null;
    cases.push(reading);
    end = reading.end;
  }
  return end === lines.length ? cases : null;
}

/** @type {(parts: Part[], lines: Lines, reading: Reading) => { part: Part, cost: number }[]} What may come next. */
function candidates(parts, lines, { fields, end }) {
  const line = lines[end];
  const used = new Set(
    parts.flatMap((part) => (part.kind === "rows" ? [...part.height.fields, ...part.width.fields] : [])),
  );
  const counts = [...fields.keys()].filter((field) => countOf(fields[field]) > 0);
  /** @type {{ part: Part, cost: number }[]} */
  const found = [];
  if (line.length <= MOST_FIELDS_IN_LINE)
    found.push({ part: { kind: "fields", count: line.length }, cost: line.length * COST.field });

  for (const isJoined of [false, true]) {
    const width = cellsOf(line, isJoined)?.length ?? 0;
    if (isJoined && width < 2) continue;
    const firstUnlike = lines.slice(end).findIndex((other) => cellsOf(other, isJoined)?.length !== width);
    const alike = firstUnlike < 0 ? lines.length - end : firstUnlike;

    const heights = [
      { size: constant(1), cost: 0 },
      { size: constant(alike), cost: COST.constantHeight },
      ...counts.map((field) => ({
        size: productOf(field),
        cost: field * COST.laterHeight + (used.has(field) ? COST.usedAgain : 0),
      })),
      ...pairsOf(counts.slice(0, MOST_FIELDS_IN_LINE)).map((pair) => ({
        size: productOf(...pair),
        cost: COST.product,
      })),
    ].filter(({ size }) => valueOf(size, fields) <= alike);

    for (const height of heights) {
      /** @type {(size: Size, cost: number) => void} */
      const add = (size, cost) =>
        found.push({ part: { kind: "rows", height: height.size, width: size, isJoined }, cost: height.cost + cost });
      const isOneLine = height.size.fields.length === 0 && height.size.constant === 1;
      const isNumber = isJoined && width < SHORTEST_JOINED_DIGITS && /^-?[1-9]\d*$/.test(line[0]);
      if (!isOneLine && !isNumber) add(constant(width), isJoined ? COST.constantJoinedWidth : COST.constantWidth);
      for (const field of counts.filter((one) => countOf(fields[one]) === width)) {
        add(productOf(field), costOfWidth(field, width, height.size, used) + field * COST.laterWidth);
      }
    }
  }
  return found.sort((one, other) => one.cost - other.cost);
}

/** @type {(field: number, width: number, height: Size, used: Set<number>) => number} `used` fields size an earlier block. */
function costOfWidth(field, width, height, used) {
  if (height.fields.includes(field)) return width <= 2 ? COST.chanceWidth : COST.square;
  if (!used.has(field)) return 0;
  // Rows with a count of their own, after a grid, are seldom as wide as the grid.
  return height.fields.every((other) => used.has(other)) ? COST.usedAgain : COST.chanceWidth;
}

/** @type {(items: number[]) => number[][]} An item with itself too. */
const pairsOf = (items) => items.flatMap((one, index) => items.slice(index).map((other) => [one, other]));

/** @type {(samples: string[]) => Shape | null} Null if they have no shape in common that we know. */
export function shapeOf(samples) {
  const texts = samples.map(linesOf).filter((lines) => lines.length > 0);
  if (texts.length === 0) return null;
  const [longest] = texts.sort((one, other) => other.length - one.length);
  /** @type {Shape | null} */
  let best = null;
  let bestCost = Infinity;
  let tries = 0;

  /** `readings` are of each sample's first case. @type {(parts: Part[], readings: Reading[], cost: number, plan: Plan) => void} */
  function extend(parts, readings, cost, plan) {
    if (cost >= bestCost || tries++ > MOST_TRIES) return;
    const { hasCaseCount, partCount } = plan;
    if (parts.length === partCount) {
      const all = texts.map((lines) => readAll(parts, lines, hasCaseCount));
      if (all.includes(null)) return;
      best = { parts, hasCaseCount, cases: all.flatMap((cases) => cases ?? []) };
      bestCost = cost;
      return;
    }
    if (readings[0].end === longest.length) return;
    for (const next of candidates(parts, longest, readings[0])) {
      const further = readings.flatMap((reading, index) => readPart(next.part, texts[index], reading) ?? []);
      if (further.length === texts.length) extend([...parts, next.part], further, cost + COST.part + next.cost, plan);
    }
  }

  // The first line may be the number of test cases.
  const mayHaveCases = countOf(longest[0].join(" ")) > 1;
  for (let partCount = 1; partCount <= MOST_PARTS; partCount++) {
    for (const hasCaseCount of mayHaveCases ? [false, true] : [false]) {
      const starts = texts.map(() => ({ fields: [], blocks: [], end: Number(hasCaseCount) }));
      extend([], starts, hasCaseCount ? COST.part + COST.field : 0, { hasCaseCount, partCount });
    }
  }
  return best;
}
