// Keeps the address and the history in step with the visit, so that reload, Back and a pasted link all work.

import { Breakdown, loadPart, unwrap } from "../engine/engine.js";
import { allGames, fitsLink, inputOf } from "../engine/puzzle.js";
import { IS_FRAMED, IS_PLAYER } from "./embedding.js";
import { contextOf, entryOf, readEntry } from "./entry.js";
import { features, loadOwnProblems, loadSourceModule } from "./load-feature.js";
import { loadGames, loadLink } from "./load-games.js";
import { complain } from "./notices.js";
import { keepPaste, pasteOf } from "./pastes.js";
import { openFirstExample, openLink } from "./session.js";
import { state, update } from "./state.js";
import { newId, tabStorage } from "./storage.js";
import { changeVisit, fragmentOfView, isInGame, visit } from "./visit.js";

/** @import { Entry } from "./entry.js" */
/** @import { Visit } from "./visit.js" */

// Safari throws after about 100 history writes in 30 seconds. A burst is written at once, and the rest at this pace.
const BURST = 30;
const PACE_MS = 600;
/** Writing a link replays its moves. Past this many cells times steps, that would stutter, so it waits for a pause. */
const MOST_WORK_WHILE_PLAYING = 200_000;

/** The browser's current entry: its index, the visit as last written to it, and that visit with any later changes. */
let here = { depth: 0, written: /** @type {Visit | null} */ (null), latest: /** @type {Visit | null} */ (null) };
/** When the writes so far would have ended at the steady pace. */
let pacedUntil = 0;
let timer = 0;
/** The address stays as it came, even a broken one, until the user does something. */
let hasUserActed = false;
/** Set while the address is not the visit's: "return" on the way back to its entry, or a token of the address being opened. */
let awaited = /** @type {"return" | symbol | null} */ (null);

export async function followAddress() {
  for (const type of ["pointerdown", "keydown", "click", "input", "paste", "drop"]) {
    addEventListener(type, () => (hasUserActed = true), { capture: true });
  }
  addEventListener("popstate", onPopState);
  addEventListener("pagehide", () => {
    keepUnwritten();
    if (!visit?.isEmbedded) tabStorage.save("left", { hash: location.hash, entry: history.state });
  });
  restoreEntry();
  await openAddress(0);
}

/** When a reload overtakes a write, Chromium opens the address from before the write, with no state. */
function restoreEntry() {
  const left = tabStorage.load("left");
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = /** @type {PerformanceNavigationTiming | undefined} */ (arrival)?.type === "reload";
  if (isReload && left && !history.state) history.replaceState(left.entry, "", `${left.hash}` || undefined);
  tabStorage.save("left", null);
}

function onPopState() {
  const entry = readEntry(history.state);
  const isBack = entry?.depth === here.depth - 1;
  if (awaited === "return" && entry?.depth === here.depth) {
    awaited = null;
    return writeAddress();
  }
  const hadDialog = state.dialog !== null;
  update({ dialog: null });
  if (hadDialog && isBack) {
    // Back only closes the dialog. An entry for each dialog would cost the user everything ahead of this one.
    awaited = "return";
    return history.forward();
  }
  if (entry?.id === visit.id && !awaited) {
    // A dialog on the first entry pushed a copy of it (see `writeAddress`). The two count as one.
    here = { depth: entry.depth, written: null, latest: visit };
    write(visit, "replaceState");
    if (isBack) history.back();
    return;
  }
  keepUnwritten();
  openAddress(entry ? 0 : here.depth + 1);
}

/** @param {number} depth For an entry that does not know its own. */
async function openAddress(depth) {
  const mine = Symbol();
  awaited = mine;
  const isWanted = () => awaited === mine;
  const lastId = visit?.id;
  const { entry, link } = newestEntry();
  state.reading?.abort();
  hasUserActed = false;
  here = { depth: entry?.depth ?? depth, written: null, latest: null };
  try {
    if (!link && IS_PLAYER) await (await loadPart(features.player())).openGivenText();
    else if (!IS_PLAYER && (entry?.problem || /^own[\d-]/.test(link))) await openOwnProblem(link, entry, isWanted);
    else if (!link && entry?.large) await (await loadSourceModule()).openLargeBoard(entry, isWanted);
    else if (!link) await openHome(entry?.id ?? newId(), isWanted);
    else if (/^cf\d/.test(link)) await openBoardLink(link, entry, isWanted);
    else await (await loadSourceModule()).openForeignAddress(isWanted);
  } catch (error) {
    if (!isWanted()) return;
    // An embed shows its own board or none. So does a link that lacks only a file, since a reload must open it afresh.
    const lacksFile = error instanceof Breakdown && error.key === "partMissing";
    if (!visit && (IS_FRAMED || IS_PLAYER || lacksFile)) throw error;
    if (!visit) await openHome(newId(), isWanted);
    complain(error);
  }
  if (!isWanted()) return;
  // An address that was refused or cancelled leaves the last board on show, in an entry of its own.
  if (visit.id === lastId) changeVisit({ id: newId() });
  awaited = null;
  here.latest = visit;
  writeAddress();
}

/** @type {(fragment: string, entry: Entry | null, isWanted: () => boolean) => Promise<void>} */
async function openBoardLink(fragment, entry, isWanted) {
  const link = unwrap(await loadLink(`#${fragment}`));
  if (!isWanted()) return;
  openLink(link, entry && contextOf(entry, link.scene.puzzle));
  hasUserActed = entry !== null;
}

/** @type {typeof openBoardLink} */
async function openOwnProblem(fragment, entry, isWanted) {
  // The Code screen's modules read the visit as they load, so there must be one.
  if (!visit) await openHome(newId(), isWanted);
  await (await loadOwnProblems()).openAddress(fragment, entry, isWanted);
  if (isWanted()) hasUserActed = Boolean(visit.problem);
}

/** @type {(id: string, isWanted: () => boolean) => Promise<void>} */
async function openHome(id, isWanted) {
  const [{ game }] = allGames();
  await loadGames(game);
  if (isWanted()) openFirstExample(game, { id, isHome: true });
}

/** Runs after every change of the visit or the dialog. */
export function writeAddress(isDue = false) {
  clearTimeout(timer);
  if (awaited || visit.isEmbedded) return;
  const { latest, written, depth } = here;
  // On the page's first entry, Back would leave the page instead of closing the dialog.
  if (latest && (latest.id !== visit.id || (state.dialog && depth === 0))) {
    if (latest !== written) write(latest, "replaceState");
    return write(visit, "pushState");
  }
  here.latest = visit;
  // An entry that another script has put here is not this visit's to overwrite.
  if (visit === written || (written && history.state?.id !== written.id)) return;
  const isHeavy = visit.puzzle.board.cells.length * state.replay.length > MOST_WORK_WHILE_PLAYING;
  const wait = isHeavy ? PACE_MS : pacedUntil - BURST * PACE_MS - performance.now();
  if (!written || wait <= 0 || isDue) write(visit, "replaceState");
  else if (!isHeavy || !state.isPlaying) timer = setTimeout(() => writeAddress(true), wait);
}

/** @param {Visit} shown */
function fragmentOf(shown) {
  if (shown.problem) return [shown.problem.id, shown.view].filter(Boolean).join("/");
  return fragmentOfView(isInGame(shown) || shown.isSealed ? "challenge" : "replay", shown);
}

/** A board that is too large for a link is kept as text, under the id of its visit. @param {Visit} shown */
function addressOf(shown) {
  if (fitsLink(shown.puzzle)) return `#${fragmentOf(shown)}`;
  if (shown.puzzle !== here.written?.puzzle || !pasteOf(shown.id)) keepPaste(shown.id, inputOf(shown.puzzle));
  return location.pathname + location.search;
}

/** @type {(shown: Visit, how: "pushState" | "replaceState") => void} */
function write(shown, how) {
  const depth = here.depth + (how === "pushState" ? 1 : 0);
  const address = hasUserActed ? addressOf(shown) : undefined;
  pacedUntil = Math.max(pacedUntil, performance.now()) + PACE_MS;
  try {
    history[how](entryOf(shown, depth), "", address);
    here = { depth, written: shown, latest: shown };
    tabStorage.save(`unwritten:${shown.id}`, null);
  } catch {
    // Safari's limit was reached all the same, and will lift.
    timer = setTimeout(() => writeAddress(true), 5 * PACE_MS);
  }
}

/** A change that is waiting for its turn when the user leaves the entry is stored for their return. */
function keepUnwritten() {
  const { latest, written, depth } = here;
  if (!latest || latest === written || !hasUserActed || latest.isEmbedded) return;
  tabStorage.save(`unwritten:${latest.id}`, { link: fragmentOf(latest), entry: entryOf(latest, depth) });
}

/** The current entry and its link, in their newest form. */
function newestEntry() {
  const entry = readEntry(history.state);
  const kept = entry && tabStorage.load(`unwritten:${entry.id}`);
  const newer = readEntry(kept?.entry);
  if (!entry || !kept || !newer) return { entry, link: location.hash.slice(1) };
  return { entry: { ...newer, depth: entry.depth }, link: `${kept.link}` };
}
