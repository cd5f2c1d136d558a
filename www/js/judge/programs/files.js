// Reading files that were dropped or chosen, and telling the programs among them from the rest.

import { callEngine } from "../../engine/remote.js";
import { LONGEST_KEPT_TEXT } from "../../engine/text.js";
import { isProgram, likelyLanguages } from "./languages.js";

/** @import { Data } from "../../engine/cases.js" */
/** @import { Language } from "./languages.js" */

/** One byte more than the engine takes is enough for it to refuse a file by its size. */
const MOST_BYTES_READ = 32 * 2 ** 20 + 1;

/** @type {[RegExp, Language][]} */
const ENDINGS = [
  [/\.py$/i, "python"],
  [/\.c$/i, "c"],
  [/\.(cc|cpp|cxx)$/i, "cpp"],
  [/\.java$/i, "java"],
  [/\.[mc]?js$/i, "javascript"],
];

const languageOfName = (/** @type {string} */ name) => ENDINGS.find(([ending]) => ending.test(name))?.[1];

/** By its ending, except that people write C++ in .c files. @type {(name: string, source: string) => Language} */
export function languageOfFile(name, source) {
  const named = languageOfName(name);
  const [likeliest] = likelyLanguages(source);
  return !named || (named === "c" && likeliest === "cpp") ? likeliest : named;
}

/** @param {File[]} files */
export async function readFiles(files) {
  /** @type {{ name: string, source: string }[]} */
  const programs = [];
  /** The data is null for a folder. @type {{ name: string, data: Data | null }[]} */
  const others = [];
  for (const file of files) {
    const { name } = file;
    const data = await contentOf(file);
    if (typeof data === "string" && (isProgram(data) || languageOfName(name))) programs.push({ name, source: data });
    else others.push({ name, data });
  }
  return { programs, others };
}

/** @type {(file: File) => Promise<Data | null>} Bytes if it is long, and null if it is a folder. */
async function contentOf(file) {
  const part = file.slice(0, MOST_BYTES_READ);
  const buffer = await part.arrayBuffer().catch(() => null);
  if (!buffer) return null;
  const bytes = new Uint8Array(buffer);
  return bytes.length > LONGEST_KEPT_TEXT ? bytes : callEngine("textOf", bytes);
}
