// The backup file: all of a user's code, problems, boards and sets. ../app/README.md gives its format.
// Loading one only adds: whatever this browser has stays as it is.

import { idsOf, load, newId, save } from "../app/storage.js";
import { openLink } from "../engine/engine.js";
import { isLanguage } from "../judge/programs/languages.js";
import { listPrograms, refreshPrograms } from "../judge/programs/store.js";
import { VERDICT_TONES, listSubmissions, refreshSubmissions } from "../judge/programs/submissions.js";
import { FIELDS as PROBLEM_FIELDS } from "../own/format.js";
import { idFor, isProblemId, listProblems, refreshProblems } from "../own/store.js";

/** @typedef {Record<string, unknown>} Item */
/** @typedef {(value: unknown) => boolean} Check */
/**
 * @typedef {object} Section One list in the file.
 * @property {string} kind Of its keys in the storage.
 * @property {() => Item[]} list What this browser has.
 * @property {Record<string, Check>} fields All that is written and read of an item.
 * @property {string[]} identity Two items are the same if these fields are.
 * @property {(item: any) => string} [idOf] For an item whose own id may be taken by another.
 * @property {boolean} [isOptional] Whether the list is left out when it is empty.
 */
/** @typedef {keyof typeof SECTIONS} SectionName */
/** @typedef {{ code: "notBackup" | "cut" | "newer" | "tooLarge" }} Refused */
/**
 * @typedef {object} Loaded
 * @property {Record<SectionName, number>} added
 * @property {number} known How many items were here already.
 * @property {number} noRoom How many the storage refused.
 * @property {string[]} damaged The place of each item that was left out, such as `programs[2].source`.
 */

const FORMAT = "chainfall-backup";
const VERSION = 1;
/** Several times what any browser stores. */
export const LARGEST_FILE_BYTES = 32 * 2 ** 20;
/** No browser has room for so many, and trying each would hang the page. */
const MOST_ITEMS = 40_000;

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isTime = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @type {Check} */
const isId = (value) => typeof value === "string" && /^[\w:-]{1,64}$/.test(value);
/** @type {(table: object) => Check} */
const isKeyOf = (table) => (value) => typeof value === "string" && Object.hasOwn(table, value);
/** @type {Check} */
const isMarkKind = (value) => ["solved", "solvedAfterAnswer", "watched"].some((how) => how === value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);

/** A later release's board is kept, although this one cannot show it. @type {Check} */
function isLink(value) {
  if (typeof value !== "string" || !/^cf[0-9A-Za-z]+$/.test(value)) return false;
  const read = openLink(`#${value}`);
  return read.ok || String(read.error.cause.code) === "linkNewer";
}

const CODE_FIELDS = { problem: isId, language: isLanguage, source: isText, name: isText };

/** In the order of loading, so that problems and judged versions come first when room is short. @satisfies {Record<string, Section>} */
const SECTIONS = {
  problems: {
    kind: "problem",
    list: listProblems,
    fields: { id: isProblemId, ...PROBLEM_FIELDS, saved: isTime },
    identity: ["id"],
    idOf: (item) => idFor(item, item.id),
    isOptional: true,
  },
  submissions: {
    kind: "submission",
    list: listSubmissions,
    fields: { ...CODE_FIELDS, verdict: isKeyOf(VERDICT_TONES), judged: isTime },
    identity: ["problem", "language", "source", "verdict"],
  },
  programs: {
    kind: "program",
    list: listPrograms,
    fields: { ...CODE_FIELDS, isLanguageChosen: isFlag, saved: isTime },
    identity: ["problem", "language", "source"],
  },
  boards: {
    kind: "draft",
    list: () => idsOf("draft").map((id) => ({ isSealed: false, ...load(`draft:${id}`) })),
    fields: { link: isLink, isSealed: isFlag, saved: isTime },
    identity: ["link"],
  },
  done: {
    kind: "done",
    list: () => idsOf("done").map((id) => ({ ...load(`done:${id}`), id })),
    fields: { id: isId, how: optional(isMarkKind), answer: optional(isText) },
    identity: ["id"],
  },
};

const sections = () => /** @type {[SectionName, Section][]} */ (Object.entries(SECTIONS));

/** @type {(item: Item, fields: string[]) => Item} */
const pick = (item, fields) => Object.fromEntries(fields.map((field) => [field, item[field]]));

/** How many items of each kind a backup would hold. */
export const countItems = () =>
  /** @type {Record<SectionName, number>} */ (
    Object.fromEntries(sections().map(([name, { list }]) => [name, list().length]))
  );

/** It includes the code that the browser has refused to store. */
export function writeBackup() {
  const written = sections().filter(([, { list, isOptional }]) => !isOptional || list().length > 0);
  const lists = written.map(([name, { list, fields }]) => [
    name,
    list().map((item) => pick(item, Object.keys(fields))),
  ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(lists) }, null, 1)}\n`;
}

/** Whether a file's start is that of a backup, whole or not. @param {string} text */
export const startsLikeBackup = (text) => text.slice(0, 100).includes(`"${FORMAT}"`);

/** @type {(text: string) => Loaded | Refused} */
export function loadBackup(text) {
  /** @type {Item | null} */
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return { code: startsLikeBackup(text) ? "cut" : "notBackup" };
  }
  if (file?.format !== FORMAT) return { code: "notBackup" };
  if (file.version !== VERSION) return { code: Number.isInteger(file.version) ? "newer" : "cut" };
  if (Object.values(file).flat().length > MOST_ITEMS) return { code: "tooLarge" };

  /** @type {Loaded} */
  const loaded = {
    added: { problems: 0, submissions: 0, programs: 0, boards: 0, done: 0 },
    known: 0,
    noRoom: 0,
    damaged: [],
  };
  for (const [name, section] of sections()) loadSection(name, section, file[name], loaded);
  refreshProblems();
  refreshPrograms();
  refreshSubmissions();
  return loaded;
}

/** @type {(name: SectionName, section: Section, items: unknown, loaded: Loaded) => void} */
function loadSection(name, section, items, loaded) {
  if (!Array.isArray(items)) {
    if (items !== undefined || !section.isOptional) loaded.damaged.push(name);
    return;
  }
  const identityOf = (/** @type {Item} */ item) => JSON.stringify(pick(item, section.identity));
  const known = new Set(section.list().map(identityOf));
  const fields = Object.keys(section.fields);
  for (const [index, given] of items.entries()) {
    const badField = fields.find((field) => !section.fields[field](given?.[field]));
    const item = !badField && section.idOf ? { ...given, id: section.idOf(given) } : given;
    if (badField) {
      loaded.damaged.push(`${name}[${index}].${badField}`);
    } else if (known.has(identityOf(item))) {
      loaded.known++;
    } else if (storeItem(section.kind, pick(item, fields))) {
      known.add(identityOf(item));
      loaded.added[name]++;
    } else {
      loaded.noRoom++;
    }
  }
}

/** Says whether it worked. A problem and a `done` mark have ids of their own, and the rest get one that is free. @type {(kind: string, item: Item) => boolean} */
function storeItem(kind, { id, ...fields }) {
  let key = `${kind}:${id ?? newId()}`;
  while (!id && load(key)) key = `${kind}:${newId()}`;
  // A time from a clock that runs ahead would stay the newest, and keep this browser's later work out of the editor.
  for (const time of ["saved", "judged"]) if (time in fields) fields[time] = Math.min(Number(fields[time]), Date.now());
  if (save(key, fields)) return true;
  // The file still has it, so the page need not go on warning of an unsaved change.
  save(key, null);
  return false;
}
