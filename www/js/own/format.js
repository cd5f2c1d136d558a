// One of the user's own problems as data: in storage, in a file and in a link. ../app/README.md gives the formats.

import { fitsPacked, packJson, unpackJson } from "../app/packed.js";
import { fingerprint } from "../app/fingerprint.js";
import { isLanguage } from "../judge/programs/languages.js";

/** @import { Language } from "../judge/programs/languages.js" */
/** @typedef {{ input: string, output: string }} Sample A blank output is not known. */
/** @typedef {{ language: Language, source: string }} Code A blank source is no program. */
/** @typedef {{ title: string, samples: Sample[], right: Code, generator: Code }} Content */
/** @typedef {{ code: "cut" | "newer" | "tooLarge" } | { code: "damaged", field: string }} Refused */

const FORMAT = "chainfall-problem";
const VERSION = 1;
export const LONGEST_TITLE = 80;
export const MOST_SAMPLES = 50;
/** More than a browser would store. */
export const LARGEST_FILE_BYTES = 8 * 2 ** 20;
const CHECK_LENGTH = 7;

/** @type {Code} */
export const NO_CODE = { language: "python", source: "" };
/** @type {Sample} */
export const NO_SAMPLE = { input: "", output: "" };
/** @type {Content} */
export const BLANK = { title: "", samples: [NO_SAMPLE], right: NO_CODE, generator: NO_CODE };

/** @type {(value: any) => boolean} */
const isCode = (value) => typeof value?.source === "string" && isLanguage(value.language);
/** @type {(value: any) => boolean} */
const isSample = (value) => typeof value?.input === "string" && typeof value.output === "string";

/** @type {Record<keyof Content, (value: unknown) => boolean>} */
export const FIELDS = {
  title: (value) => typeof value === "string" && value.length <= LONGEST_TITLE,
  samples: (value) => Array.isArray(value) && value.length <= MOST_SAMPLES && value.every(isSample),
  right: isCode,
  generator: isCode,
};

/** @type {(value: Record<string, unknown>) => string | undefined} */
export const badFieldOf = (value) => Object.entries(FIELDS).find(([name, isSound]) => !isSound(value[name]))?.[0];

/** Only its own fields, always in one order, so that equal contents give equal JSON. @type {(content: Content) => Content} */
export const plain = ({ title, samples, right, generator }) => ({
  title,
  samples: samples.map(({ input, output }) => ({ input, output })),
  right: { language: right.language, source: right.source },
  generator: { language: generator.language, source: generator.source },
});

/** @param {Content} content */
const documentOf = (content) => ({ format: FORMAT, version: VERSION, ...plain(content) });

/** @type {(value: any) => Content | Refused} */
function readDocument(value) {
  if (value?.format !== FORMAT) return { code: "damaged", field: "format" };
  if (value.version > VERSION) return { code: "newer" };
  const field = value.version === VERSION ? badFieldOf(value) : "version";
  return field ? { code: "damaged", field } : plain(value);
}

export const writeFile = (/** @type {Content} */ content) => `${JSON.stringify(documentOf(content), null, 1)}\n`;

/** Whether a file's start is that of a problem, whole or not. @param {string} text */
export const startsLikeProblem = (text) => /^\s*\{/.test(text) && text.slice(0, 100).includes(`"${FORMAT}"`);

/** @type {(text: string) => Content | Refused} */
export function readFile(text) {
  try {
    return readDocument(JSON.parse(text));
  } catch {
    return { code: "cut" };
  }
}

/** Deflate has no checksum of its own. @param {string} packed */
const checkOf = (packed) => fingerprint(packed).split("-")[0].padStart(CHECK_LENGTH, "0");

/** The part of a link after the `#`. Null if it is too large for one. @param {Content} content */
export async function writeFragment(content) {
  const value = documentOf(content);
  if (!fitsPacked(value)) return null;
  const packed = await packJson(value);
  return `own${VERSION}${checkOf(packed)}${packed}`;
}

/** The fragment of the first link to a problem in a text. @param {string} text */
export const fragmentIn = (text) => /#(own\d[0-9A-Za-z]+)/.exec(text)?.[1] ?? null;

/** The fragment ends at the first character that is no letter or digit. @type {(fragment: string) => Promise<Content | Refused>} */
export async function readFragment(fragment) {
  const [, version, rest = ""] = /^own(\d)([0-9A-Za-z]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { code: "newer" };
  const packed = rest.slice(CHECK_LENGTH);
  if (Number(version) !== VERSION || !rest.startsWith(checkOf(packed))) return { code: "cut" };
  return unpackJson(packed).then(readDocument, () => ({ code: "cut" }));
}
