// Keeps the address and the page in step, so that reload, Back and a pasted link all work.

import { examples, read, unwrap } from "../engine/engine.js";
import { recallSource, tellNotes } from "./source.js";
import { complain } from "./notices.js";
import { fragmentOfView, linkTo, openScene, sceneOf } from "./session.js";
import { state } from "./state.js";
import { loadDraft } from "./storage.js";

/** @import { Scene } from "../engine/engine.js" */
/** @import { Tab } from "./state.js" */
/**
 * What a history entry knows beyond its link.
 * @typedef {{ version: 1, tab: Tab, example: string | null, draft: string | null, source: string | null, caseIndex: number }} Entry
 */

// Safari throws after about 100 history writes in 30 seconds, so steps and edits wait for a pause.
const SETTLE_MS = 300;
let timer = 0;
let writtenVisit = 0;
// The address stays as it came, even a broken one, until the user does something.
let isUsed = false;

export function followAddress() {
  for (const type of ["pointerdown", "keydown", "click", "input", "paste", "drop"]) {
    addEventListener(type, () => (isUsed = true), { capture: true });
  }
  addEventListener("popstate", openAddress);
  openAddress();
}

function openAddress() {
  clearTimeout(timer);
  isUsed = false;
  /** @type {Entry | null} */
  const entry = history.state?.version === 1 ? history.state : null;
  try {
    // The draft is saved on every edit, so it may be a moment newer than the address.
    const draft = entry?.tab === "build" && entry.draft ? loadDraft(entry.draft) : null;
    if (draft || location.hash.length > 1) openLink(draft ? linkTo(draft.link) : location.href, entry);
    else openFirstExample();
  } catch (error) {
    if (!state.puzzle) openFirstExample();
    complain(error);
  }
  writtenVisit = state.visit;
}

/**
 * @param {string} link
 * @param {Entry | null} entry
 */
function openLink(link, entry) {
  const input = unwrap(read(link));
  const scene = /** @type {Scene} */ (input.scene(0));
  if (entry) {
    const { tab, example, draft, caseIndex } = entry;
    openScene(scene, { tab, example, draft, caseIndex, source: recallSource(entry.source) });
  } else {
    openScene(scene);
    if (!state.isEmbedded) tellNotes(input);
  }
  input.free();
}

function openFirstExample() {
  const [{ id, puzzle }] = examples();
  openScene(sceneOf(puzzle), { example: id });
}

export function writeAddressSoon() {
  clearTimeout(timer);
  if (isUsed && !state.isPlaying) timer = setTimeout(writeAddress, SETTLE_MS);
}

export function writeAddress() {
  clearTimeout(timer);
  if (!isUsed || state.isEmbedded) return;
  const { tab, example, draft, caseIndex } = state;
  /** @type {Entry} */
  const entry = { version: 1, tab, example, draft, caseIndex, source: state.source?.id ?? null };
  const address = `#${fragmentOfView(tab === "play" ? "challenge" : "replay")}`;
  try {
    history[state.visit === writtenVisit ? "replaceState" : "pushState"](entry, "", address);
    writtenVisit = state.visit;
  } catch {
    // Safari's limit was reached all the same, and will lift.
    timer = setTimeout(writeAddress, 10 * SETTLE_MS);
  }
}
