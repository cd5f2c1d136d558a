// Telling a program from other text, and guessing its language.

/** @typedef {"python" | "cpp" | "c" | "java" | "javascript"} Language */

/** @type {Record<Language, string>} */
export const LANGUAGE_NAMES = { python: "Python", cpp: "C++", c: "C", java: "Java", javascript: "JavaScript" };

/** The options of a list. */
export const LANGUAGE_CHOICES = /** @type {[Language, string][]} */ (Object.entries(LANGUAGE_NAMES));

export const isLanguage = (/** @type {unknown} */ name) => LANGUAGE_CHOICES.some(([language]) => language === name);

/** The usual solution that goes with a program. @type {Record<Language, { language: Language, extension: string }>} */
export const USUAL = {
  python: { language: "python", extension: "py" },
  c: { language: "cpp", extension: "cpp" },
  cpp: { language: "cpp", extension: "cpp" },
  java: { language: "java", extension: "java" },
  javascript: { language: "javascript", extension: "js" },
};

/** Whether it runs at nearly native speed. Java does not, since our JVM is written in JavaScript. @param {Language} language */
export const isFastLanguage = (language) => ["c", "cpp", "javascript"].includes(language);

/** No solution is longer, and searching a large input for signs of code would be slow. */
const LONGEST_SOURCE = 200_000;

const C_SIGNS = [
  /^#[ \t]*include[ \t]*[<"]/m,
  /^#[ \t]*define\b/m,
  /^(int|void|signed)\s+main\s*\((?!String)/m,
  /\busing namespace\b|\bstd::/,
  /\bscanf(_s)?\(|\bcin *>>/,
  /\bvector</,
];
const NOT_C = /#[ \t]*include[ \t]*<(\w+|bits\/.+)>|\busing namespace\b|\bstd::/;

/** Patterns that are typical of each language. A tie goes to the earlier one. @type {[Language, RegExp[]][]} */
const SIGNS = [
  [
    "python",
    [
      /^def \S+\(.*:/m,
      /^(import \w+(, *\w+)*( as \w+)?|from \w+ import .+)$/m,
      /^(for .+ in .+|while .+|if .+|else):/m,
      /\binput\(\)|\bsys\.stdin/,
      /^print\(/m,
      /\brange\(/,
    ],
  ],
  ["c", C_SIGNS],
  ["cpp", C_SIGNS],
  [
    "java",
    [
      /^import (static )?java/m,
      /^package \S+;/m,
      /\bvoid\s+main\s*\(\s*(final )?String/,
      /\bSystem\.(in|out)\b/,
      /\bpublic\s+(class|int solution)\b/,
      /\bString\[\]/,
    ],
  ],
  [
    "javascript",
    [
      /\brequire\("/,
      /\bconsole\.log\(/,
      /^(const|let|var) [[\w$]/m,
      /\bfunction\b[ \w$]*\(|\) *=>/,
      /\bprocess\.std|\breadFileSync\b/,
      /[\w)\]] ?[=!]== ?[\w(["-]/,
    ],
  ],
];

/** Signs of logic in any language, which a board that is written as a variable does not have. */
const LOGIC_SIGNS = [
  /^(for|while|if)\b.*[(:]/m,
  /\breturn\b/,
  /^def |\w\([^()]*\)\s*\{/m, // a function's definition
  /^\}$/m,
];

const STATEMENT_SIGNS = [
  /[;{}()[\],:\\"]$/,
  /^[^=\s][^=]*[^=!<>]?=[^=]/,
  /^(#|@|(import|from|return|break|continue|pass|global|if|elif|else|for|while|public|class)\b)/,
];

/** An error message quotes lines of code, but is no program. */
const ERROR_MESSAGE = /^(Traceback \(most|Exception in thread|\w*Error: |at .+:\d+\)?$|\S+:\d+: (error|warning))/m;

const STRING = /"""[^]*?"""|'''[^]*?'''|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?<!:)\/\/.*|(?<!\S)#(?![ \t]*(?:include|define)\b).*/;
const STRING_OR_COMMENT = new RegExp(`(${STRING.source})|${COMMENT.source}`, "g");
const LONGEST_LINE = 300;

/** The trimmed lines of a text, without comments or blank lines, and with every string emptied. @param {string} text */
function linesOfCode(text) {
  return text
    .replace(/^```.*/gm, "")
    .replace(STRING_OR_COMMENT, (_, string) => (string ? '""' : ""))
    .split("\n")
    .map((line) => line.trim())
    .map((line) => (line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE) + line.at(-1) : line))
    .filter(Boolean);
}

/** @type {(signs: RegExp[], code: string) => number} */
const countSigns = (signs, code) => signs.filter((sign) => sign.test(code)).length;

/** The languages that a source has the most signs of, the likeliest first. @param {string} source */
export function likelyLanguages(source) {
  const code = linesOfCode(source).join("\n");
  const possible = SIGNS.filter(([language]) => language !== "c" || !NOT_C.test(code));
  const counts = possible.map(([, signs]) => countSigns(signs, code));
  return possible.filter((_, index) => counts[index] === Math.max(...counts)).map(([language]) => language);
}

/**
 * Notes, debug prints and boards all hold a sign of code now and then. So a program needs several, and most of its
 * lines must be statements.
 * @param {string} text
 */
export function isProgram(text) {
  if (text.length > LONGEST_SOURCE) return false;
  const lines = linesOfCode(text);
  const code = lines.join("\n");
  // A link outside any comment makes it a message about code.
  if (ERROR_MESSAGE.test(code) || /https?:\/\//.test(code)) return false;
  const languageSigns = Math.max(...SIGNS.map(([, signs]) => countSigns(signs, code)));
  const statements = lines.filter((line) => countSigns(STATEMENT_SIGNS, line) > 0);
  return languageSigns + countSigns(LOGIC_SIGNS, code) >= 3 && statements.length > 0.6 * lines.length;
}
