// Python expressions for a random value like those in the samples. None goes beyond what the samples show.

/**
 * @typedef {object} Bound A size that has been chosen already.
 * @property {string} name
 * @property {number} least
 * @property {number[]} values One for each case.
 */

/** Of more kinds of value than this, only the range is kept. */
const MOST_KINDS = 10;
/** Kinds of value that come this often on average are taken to be all that there are. */
const OFTEN = 3;
/** A cell that fills this much of a grid is its background, and keeps its share. */
const BACKGROUND_SHARE = 0.25;

/** With a leading zero, a word would not be printed as it was. */
export const isNumber = (/** @type {string} */ word) => /^(0|-?[1-9]\d{0,14})$/.test(word);

export const literal = (/** @type {string} */ word) => (isNumber(word) ? word : JSON.stringify(word));

/** @type {(words: string[]) => [least: number, most: number]} */
export function rangeOf(words) {
  const numbers = words.map(Number).sort((one, other) => one - other);
  return [numbers[0], numbers[numbers.length - 1]];
}

/** @type {(least: number | string, most: number | string) => string} */
export const between = (least, most) => (least === most ? `${least}` : `random.randint(${least}, ${most})`);

/** @param {string[]} words */
const kindsOf = (words) => [...new Set(words)].sort(new Intl.Collator("en", { numeric: true }).compare);

/** @param {string[]} words */
export function oneOf(words) {
  const kinds = kindsOf(words).map(literal);
  return kinds.length === 1 ? kinds[0] : `random.choice([${kinds.join(", ")}])`;
}

/** Whether the numbers between those seen are unlikely to be legal, such as 0 between 1 and -1. @param {string[]} words */
function hasGaps(words) {
  const [least, most] = rangeOf(words);
  const kinds = new Set(words).size;
  if (kinds === most - least + 1 || kinds > MOST_KINDS) return false;
  return (kinds === 2 && least === -most) || words.length >= OFTEN * kinds;
}

/**
 * For a field, a column or a list. It stays within each size that it is within in every case, since it may be a place on the board.
 * @param {string[][]} byCase
 * @param {Bound[]} bounds
 * @param {{ name: string, most: number } | null} floor An earlier value that it is never below.
 */
export function singleValue(byCase, bounds, floor = null) {
  const words = byCase.flat();
  if (!words.every(isNumber) || hasGaps(words)) return oneOf(words);
  const [least, most] = rangeOf(words);
  const limits = bounds.flatMap((bound) => {
    const isWithin = (/** @type {number} */ gap) =>
      byCase.every((own, index) => own.every((word) => Number(word) <= bound.values[index] - gap));
    const gap = [1, 0].find(isWithin);
    if (gap === undefined || bound.least - gap >= most || bound.least - gap < least) return [];
    return gap === 1 ? `${bound.name} - 1` : bound.name;
  });
  if (limits.length > 0) return between(least, `min(${most}, ${limits.join(", ")})`);
  return between(floor && floor.most > least ? `max(${least}, ${floor.name})` : least, most);
}

/** Whether cells are kinds of thing, and not amounts. @param {string[]} cells */
export function isAlphabet(cells) {
  const kinds = new Set(cells).size;
  return !cells.every(isNumber) || (kinds <= MOST_KINDS && cells.length >= 2 * kinds);
}

/** For the cells of a grid, each kind about as often as in the samples. @param {string[]} cells */
export function cellValue(cells) {
  const kinds = kindsOf(cells);
  if (kinds.length === 1) return literal(kinds[0]);
  const counts = new Map(kinds.map((kind) => [kind, 0]));
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  if (isAlphabet(cells))
    return `random.choices([${kinds.map(literal).join(", ")}], [${[...counts.values()].join(", ")}])[0]`;

  const [commonest, count] = [...counts].reduce((one, other) => (other[1] > one[1] ? other : one));
  const share = count / cells.length;
  if (count === 1 || share < BACKGROUND_SHARE) return between(...rangeOf(kinds));
  const others = kinds.filter((kind) => kind !== commonest);
  return `${commonest} if random.random() < ${share.toFixed(2)} else ${between(...rangeOf(others))}`;
}
