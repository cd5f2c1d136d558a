// What the headers of a judge's library, GCC's libstdc++, declare. Ours is libc++, whose headers include one another
// differently. This decides which of ours a program is given, and which names the judge would not find.

import { enclosing } from "../syntax/tree.js";
import { isDeclaredName, isName } from "./syntax.js";

/** @import { Edit } from "../inside/types.js" */
/** @import { Node } from "../syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */
/** @typedef {{ header: string, alsoIn: string[], sometimesIn: string[] }} Declared */

const STREAMS = "fstream iomanip iostream iterator sstream";
const STRINGS = `${STREAMS} bitset string`;
const CONTAINERS = `${STRINGS} array deque list map queue set stack unordered_map unordered_set vector`;
const WITH_TUPLE = "functional map memory unordered_map unordered_set";

/**
 * Each row has a header, names that it declares, other headers that include those, and headers that do so only in some
 * versions of GCC or of C++. tests/node/c-source.test.js checks the rows against g++.
 */
const ROWS = [
  ["algorithm", "sort stable_sort reverse rotate unique remove_if transform replace merge search", "", "functional"],
  ["algorithm", "count count_if find find_if all_of any_of none_of for_each", "", "functional"],
  ["algorithm", "min_element max_element minmax next_permutation prev_permutation", "", "functional"],
  ["algorithm", "upper_bound binary_search", "", "functional"],
  ["algorithm", "min max fill fill_n copy equal lower_bound", `${CONTAINERS} memory`, "cmath functional"],
  ["array", "array", `${WITH_TUPLE} tuple`, "algorithm"],
  ["bitset", "bitset"],
  ["cassert", "assert"],
  ["cctype", "isalpha isdigit isupper islower isspace toupper tolower", STRINGS],
  ["climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN"],
  ["cmath", "sqrt pow floor ceil round fabs log log2 y0 y1 yn j0 j1 jn"],
  ["cstdio", "printf scanf sprintf puts fgets getchar putchar fopen freopen", STRINGS],
  ["cstdlib", "abs div malloc calloc free exit atoi qsort rand system", `${STRINGS} algorithm cmath`, "functional"],
  ["cstring", "memset memcpy memmove memcmp strlen strcpy strcmp strcat index"],
  ["ctime", "time clock", `${STREAMS} memory`],
  ["deque", "deque", "queue stack"],
  ["fstream", "ifstream ofstream fstream"],
  ["functional", "function", "", "algorithm"],
  ["iomanip", "setw setfill setprecision"],
  ["iostream", "cin cout cerr"],
  ["iostream", "left right", STREAMS],
  ["iterator", "next prev distance", `${CONTAINERS} algorithm memory`, "cmath functional variant"],
  ["iterator", "size data empty", CONTAINERS, "algorithm functional"],
  ["limits", "numeric_limits", "", "algorithm cmath functional memory numeric"],
  ["list", "list"],
  ["map", "map multimap"],
  ["numeric", "accumulate iota gcd"],
  ["queue", "queue priority_queue"],
  ["set", "set multiset"],
  ["sstream", "stringstream istringstream ostringstream", "iomanip"],
  ["stack", "stack"],
  ["string", "string to_string stoi", STRINGS, "memory"],
  ["tuple", "tie make_tuple", WITH_TUPLE, "algorithm"],
  ["type_traits", "rank", `${CONTAINERS} algorithm functional memory numeric tuple utility`, "cmath variant"],
  ["unordered_map", "unordered_map", "", "algorithm functional"],
  ["unordered_set", "unordered_set"],
  ["variant", "visit"],
  ["vector", "vector", "queue", "algorithm functional"],
];

const words = (text = "") => text.split(" ").filter(Boolean);

/** @type {Map<string, Declared>} */
export const LIBRARY = new Map();
for (const [header, names, alsoIn, sometimesIn] of ROWS) {
  for (const name of words(names))
    LIBRARY.set(name, { header, alsoIn: words(alsoIn), sometimesIn: words(sometimesIn) });
}

/** A header outside these may include anything. */
export const KNOWN_HEADERS = new Set([...ROWS.map(([header]) => header), "cstdint", "memory", "utility"]);

const ALL_OF_GCC = "bits/stdc++.h";

const RARE_HEADERS = words("bit cfloat cinttypes cstdarg forward_list optional span");
/** These take long to compile, so they are given only to a program that shows a sign of them. */
const SLOW_HEADERS = {
  chrono: /chrono/,
  complex: /complex/,
  random: /mt19937|rand|_distribution|ranlux|knuth_b|seed_seq/,
  ranges: /ranges|views/,
  regex: /regex/,
  valarray: /valarray/,
};

/** Our prelude defines these, and the judge's library does not. */
const NOT_IN_GCC = { c: ["__int64"], cpp: ["__int64", "gets"] };

/**
 * The headers to give a C++ program. All of them would take several times as long to compile.
 * @param {Syntax} program
 */
export function neededHeaders(program) {
  const parts = [program, ...program.macroBodies().map(({ syntax }) => syntax)];
  const used = parts.flatMap((syntax) => uses(syntax).map((node) => syntax.text(node)));
  // With the header of a global's name, Clang sees the clash that the judge would.
  const clashing = program.nodes
    .filter((node) => isDeclaredName(node) && !enclosing(node, "CompoundStatement", "ParameterList"))
    .map((node) => program.text(node))
    .filter((name) => isInJudgesHeaders(name, program, "cpp"));
  return [...new Set([...used, ...clashing].flatMap((name) => LIBRARY.get(name)?.header ?? []))];
}

/**
 * Stands in for `bits/stdc++.h`, for a program that uses a name which the rows lack.
 * @param {string} source
 */
export function everyHeader(source) {
  const slow = Object.entries(SLOW_HEADERS).filter(([, sign]) => sign.test(source));
  return [...KNOWN_HEADERS, ...RARE_HEADERS, ...slow.map(([header]) => header)];
}

/**
 * Whether the headers that a program includes are certain to declare a name on the judge.
 * @param {string} name
 * @param {Syntax} program
 * @param {"c" | "cpp"} language
 */
export function isInJudgesHeaders(name, program, language) {
  const declared = LIBRARY.get(name);
  if (!declared) return false;
  const headers = language === "c" ? [declared.header] : [declared.header, ...declared.alsoIn, ALL_OF_GCC];
  return program.includes.map(cppHeader).some((header) => headers.includes(header));
}

/**
 * The first use of each name that we supply and the judge would not find.
 * @param {Syntax} program
 * @param {"c" | "cpp"} language
 * @returns {Edit[]}
 */
export function unknownNames(program, language) {
  const includes = program.includes.map(cppHeader);
  // C may call a function that it has not declared.
  const checksHeaders = language === "cpp" && includes.every((header) => KNOWN_HEADERS.has(header));
  /** @type {Map<string, Edit>} By header, or by name if there is none. */
  const edits = new Map();
  for (const node of uses(program)) {
    const name = program.text(node);
    const declared = checksHeaders ? LIBRARY.get(name) : undefined;
    const key = declared?.header ?? name;
    if (edits.has(key) || program.declaredNames.has(name) || !isAlwaysCompiled(node, program)) continue;
    const providers = declared ? [declared.header, ...declared.alsoIn, ...declared.sometimesIn] : [];
    if (declared && !providers.some((header) => includes.includes(header)))
      edits.set(key, { code: "missingHeader", line: program.lineOf(node), detail: `${name} <${declared.header}>` });
    else if (NOT_IN_GCC[language].includes(name))
      edits.set(key, { code: "notInGcc", line: program.lineOf(node), detail: name });
  }
  return [...edits.values()];
}

/** @param {string} header Such as `stdio.h`, which gives `cstdio`. */
const cppHeader = (header) => (header === "memory.h" ? "cstring" : header.replace(/^(\w+)\.h$/, "c$1"));

/**
 * The names that are plainly used as a function, a type or one of the library's objects. Any other may be a variable
 * that a macro has declared.
 * @param {Syntax} syntax
 */
function uses(syntax) {
  return syntax.nodes.filter((node) => {
    const name = syntax.text(node);
    if (!isName(node) || node.name === "FieldIdentifier" || !(LIBRARY.has(name) || NOT_IN_GCC.cpp.includes(name)))
      return false;
    if (/^(cin|cout|cerr|__int64|[A-Z_]+)$/.test(name)) return true;
    const whole = node.parent?.name.startsWith("Scoped") && !node.nextSibling ? node.parent : node;
    if (whole.name.endsWith("TypeIdentifier") && whole.parent?.name === "Declaration") return true;
    return /^(CallExpression|TemplateType|TemplateFunction)$/.test(whole.parent?.name ?? "") && !whole.prevSibling;
  });
}

/**
 * Code under an `#if` may be left out, and a template may never be instantiated.
 * @param {Node} node
 * @param {Syntax} program
 */
function isAlwaysCompiled(node, program) {
  const before = program.nodes.filter(({ from, name }) => from < node.from && /^#(if|endif)/.test(name));
  const opened = before.filter(({ name }) => name !== "#endif").length;
  return opened * 2 === before.length && !enclosing(node, "TemplateDeclaration");
}
