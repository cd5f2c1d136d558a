// How each language writes the few things that an edit adds.

/**
 * @typedef {object} Idioms
 * @property {string} and
 * @property {string} or
 * @property {string} not
 * @property {string[]} truths True and false.
 * @property {string} end Of a statement.
 * @property {(name: string, ...values: string[]) => string} math A call of `max`, `min` or `abs`.
 * @property {(test: string, statement: string) => string} guard
 * @property {(list: string, type: string) => string} length Empty if that type has none.
 * @property {(list: string, type: string, isGrid: boolean) => string[]} emptyings They empty it, or take from it.
 * @property {(list: string, type: string) => string[]} copies Of a list, and of a grid.
 */

/** @type {Idioms} */
const C = {
  and: "&&",
  or: "||",
  not: "!",
  truths: ["1", "0"],
  end: ";",
  math: (name, one, other) =>
    name === "abs" ? `abs(${one})` : `(${one} ${name === "max" ? ">" : "<"} ${other} ? ${one} : ${other})`,
  guard: (test, statement) => `if (${test}) ${statement}`,
  length: () => "",
  emptyings: (list, type) => (type.endsWith("[]") ? [`memset(${list}, 0, sizeof(${list}));`] : []),
  copies: () => [],
};

/** @type {Idioms} */
const CPP = {
  ...C,
  truths: ["true", "false"],
  math: (name, ...values) => `${name}(${values.join(", ")})`,
  length: (list, type) => (/^(std::)?(vector|queue|deque|set|stack)<.*>$/.test(type) ? `${list}.size()` : ""),
  emptyings(list, type, isGrid) {
    if (/(queue|stack)<.*>$/.test(type)) return [`${list}.pop();`, `${list} = {};`];
    if (/deque<.*>$/.test(type)) return [`${list}.pop_front();`, `${list}.pop_back();`, `${list}.clear();`];
    // `memset` would need a header.
    if (isGrid && /(\]|>>)$/.test(type)) return [`for (auto& row : ${list}) for (auto&& cell : row) cell = {};`];
    if (/(vector|set|map)<.*>$/.test(type)) return [`${list}.clear();`];
    return type.endsWith("[]") ? [`for (auto& item : ${list}) item = {};`] : [];
  },
};

const JAVA_COLLECTION = /(List|Queue|Deque|Set|Stack|Map)<.*>$/;

/** @type {Idioms} */
const JAVA = {
  ...CPP,
  math: (name, ...values) => `Math.${name}(${values.join(", ")})`,
  length: (list, type) => (JAVA_COLLECTION.test(type) ? `${list}.size()` : ""),
  emptyings(list, type) {
    const element = /^(int|boolean)\[\]\[\]$/.exec(type)?.[1];
    if (element) return [`${list} = new ${element}[${list}.length][${list}[0].length];`];
    return JAVA_COLLECTION.test(type) ? [`${list}.clear();`] : [];
  },
  copies(list, type) {
    if (!type.endsWith("[][]")) return type.endsWith("[]") ? [`${list}.clone()`] : [];
    return [`java.util.Arrays.stream(${list}).map(${type.slice(0, -"[]".length)}::clone).toArray(${type}::new)`];
  },
};

/** @type {Idioms} */
const JAVASCRIPT = {
  ...JAVA,
  length: (list, type) => (type === "container" ? `${list}.length` : ""),
  emptyings(list, type, isGrid) {
    if (type !== "container") return [];
    return isGrid ? [`${list}.forEach((row) => row.fill(0));`] : [`${list}.length = 0;`];
  },
  copies: (list, type) => (type === "container" ? [`[...${list}]`, `${list}.map((row) => [...row])`] : []),
};

/** @type {Idioms} */
const PYTHON = {
  and: "and",
  or: "or",
  not: "not ",
  truths: ["True", "False"],
  end: "",
  math: CPP.math,
  guard: (test, statement) => `if ${test}: ${statement}`,
  length: (list, type) => (type === "container" ? `len(${list})` : ""),
  emptyings: (list, type, isGrid) => (type === "container" && !isGrid ? [`${list}.clear()`, `${list}.pop()`] : []),
  copies: (list, type) => (type === "container" ? [`${list}[:]`, `[row[:] for row in ${list}]`] : []),
};

export const IDIOMS = { c: C, cpp: CPP, java: JAVA, javascript: JAVASCRIPT, python: PYTHON };
