// Finds subscripts such as `board[r + dr[d]][cur.col]` in a line of any language, and works out their indices.

/** @typedef {(name: string) => any} Lookup Gives a variable's value, as parsed from a recording's JSON. */

const TOKEN = /[\p{L}_$][\p{L}\d_$]*|\d+|\/\/|->|\+\+|--|\S/gu;
const NAME = /^[\p{L}_$]/u;
/** C++'s pairs are recorded as lists. @type {Record<string, number>} */
const PAIR_FIELDS = { first: 0, second: 1 };

/**
 * Evaluates the `[r][c]`, `[r, c]` or `[(r, c)]` that starts at the token `at`. It knows sums, products, fields and
 * subscripts. Anything else, such as a call, gives NaN.
 * @type {(tokens: string[], at: number, lookup: Lookup) => number[]}
 */
function indicesAt(tokens, at, lookup) {
  const take = (/** @type {string[]} */ ...wanted) => (wanted.includes(tokens[at]) ? tokens[at++] : null);

  function indices() {
    const found = [];
    while (take("[")) {
      const inner = list();
      found.push(...(take("]") ? inner.flat() : [NaN]));
    }
    return found;
  }

  function list() {
    const items = [sum()];
    while (take(",")) items.push(sum());
    return items;
  }

  function sum() {
    let value = product();
    for (let sign; (sign = take("+", "-"));) value = Number(value) + (sign === "+" ? 1 : -1) * product();
    return value;
  }

  function product() {
    let value = operand();
    while (take("*")) value *= operand();
    return value;
  }

  /** @returns {any} */
  function operand() {
    if (take("(")) {
      const items = list();
      if (!take(")")) return NaN;
      return items.length === 1 ? items[0] : items;
    }
    const token = tokens[at++] ?? "";
    let value = NAME.test(token) ? lookup(token) : Number(token || NaN);
    while (true) {
      if (take(".")) {
        const field = tokens[at++];
        value = value?.[Array.isArray(value) ? PAIR_FIELDS[field] : field];
      } else if (tokens[at] === "[") value = indices().reduce((outer, index) => outer?.[index], value);
      else return value ?? NaN;
    }
  }

  return indices();
}

/** From left to right. @type {(line: string, lookup: Lookup) => { name: string, indices: number[] }[]} */
export function subscriptsIn(line, lookup) {
  const tokens = line.match(TOKEN) ?? [];
  return tokens.flatMap((name, at) =>
    NAME.test(name) && tokens[at + 1] === "[" ? { name, indices: indicesAt(tokens, at + 1, lookup) } : [],
  );
}
