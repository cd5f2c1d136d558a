// The user's items of one kind in the browser's storage. Each has a key of its own, `kind:ID`, so that saving one cannot
// harm another, even from another tab. An item that the storage refuses stays in memory until the page is closed.

import { update } from "../../app/state.js";
import { idsOf, load, save } from "../../app/storage.js";

/**
 * @template {{ id: string }} Item
 * @param {string} kind
 * @param {(stored: any) => boolean} isKnown What is damaged, or is from a newer copy of the page, is left alone.
 * @param {(item: Item) => number} timeOf
 */
export function collection(kind, isKnown, timeOf) {
  /** @type {Map<string, Item>} */
  const unsaved = new Map();
  /** Views ask for the list after every change of the page, so it is read only when it has changed. @type {Item[] | null} */
  let listed = null;

  /** As the storage has it now. @param {string} id */
  function stored(id) {
    const value = load(`${kind}:${id}`);
    return value && isKnown(value) ? /** @type {Item} */ ({ ...value, id }) : null;
  }

  /** The newest first. */
  function list() {
    if (listed) return listed;
    const items = idsOf(kind).flatMap((id) => (unsaved.has(id) ? [] : (stored(id) ?? [])));
    listed = [...[...unsaved.values()].reverse(), ...items].sort((a, b) => timeOf(b) - timeOf(a));
    return listed;
  }

  /** Says whether it was stored. @type {(item: Item, write: (key: string, item: Item) => boolean) => boolean} */
  function put(item, write) {
    unsaved.delete(item.id);
    const isStored = write(`${kind}:${item.id}`, item);
    if (!isStored) unsaved.set(item.id, item);
    refresh();
    return isStored;
  }

  /** @param {string} id */
  function remove(id) {
    unsaved.delete(id);
    save(`${kind}:${id}`, null);
    refresh();
  }

  /** To be called when something else has changed the storage. */
  function refresh() {
    listed = null;
    update();
  }

  addEventListener("storage", refresh);
  return { unsaved, stored, list, put, remove, refresh };
}

let lastTime = 0;

/** The time now, but never the same twice, since it orders items and tells their versions apart. */
export const nextTime = () => (lastTime = Math.max(Date.now(), lastTime + 1));
