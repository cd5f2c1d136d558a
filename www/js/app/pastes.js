// The data of this tab's pastes and files that the address cannot hold: several cases, or one very large board.

import { tabStorage } from "./storage.js";

/** @import { Data } from "../engine/cases.js" */

/** Three inputs of the largest size. */
const MOST_HELD = 100e6;
/** The largest input of a judge: a million cells of up to two characters. Browsers keep about 5 million. */
const LONGEST_STORED = 3.1e6;

/** @type {Map<string, Data>} */
const held = new Map();

/** @type {(id: string, data: Data) => void} Older pastes make room for a new one, in memory and in storage. */
export function keepPaste(id, data) {
  held.set(id, data);
  let size = 0;
  for (const [other, { length }] of [...held].reverse()) {
    size += length;
    if (size > MOST_HELD) held.delete(other);
  }

  if (typeof data !== "string" || data.length > LONGEST_STORED) return;
  const older = tabStorage.idsOf("paste");
  while (!tabStorage.save(`paste:${id}`, { text: data }) && older.length > 0)
    tabStorage.save(`paste:${older.shift()}`, null);
}

/** @type {(id: string) => Data | null} */
export function pasteOf(id) {
  const data = held.get(id) ?? tabStorage.load(`paste:${id}`)?.text;
  if (typeof data === "string") held.set(id, data);
  return held.get(id) ?? null;
}
