// A paste or a file: having it read, picking its cases, and telling what the reader assumed.

import { Breakdown, settle, unwrap } from "../engine/engine.js";
import { chosenNumber, gameOf, hasMoves, hasQueue, infoOf } from "../engine/puzzle.js";
import { readCase, readSource } from "../engine/reader.js";
import { errorWords } from "../locales/errors.js";
import { words } from "../locales/words.js";
import { contextOf } from "./entry.js";
import { loadGames } from "./load-games.js";
import { notify } from "./notices.js";
import { keepPaste, pasteOf } from "./pastes.js";
import { whileReading } from "./reading.js";
import { contextOfCase, openScene, sceneOf } from "./session.js";
import { state } from "./state.js";
import { newId } from "./storage.js";
import { visit } from "./visit.js";

/** @import { ReadOptions, Scene } from "../engine/engine.js" */
/** @import { Data, Reading } from "../engine/cases.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Visit } from "./visit.js" */

/**
 * Opens the first case. Throws a Refusal if the data cannot be read, and gives null if the read is cancelled.
 * @type {(data: Data, options: ReadOptions) => Promise<Reading | null>}
 */
export async function openSource(data, options) {
  const id = newId();
  const reading = await readToShow(id, data, options);
  if (!reading) return null;
  const { count, isChallenge } = reading;
  if (count > 1) keepPaste(id, data);
  showCase(reading.first, { source: { id, count, options: reading.options, isChallenge } });
  tellNotes(reading);
  return reading;
}

/** @type {(id: string, data: Data, options: ReadOptions) => Promise<Reading | null>} */
const readToShow = (id, data, options) =>
  whileReading(async (signal) => {
    const reading = await readSource(id, data, options, signal);
    if (reading) await loadGames(gameOf(reading.first.puzzle));
    return signal.aborted ? null : reading;
  });

/** @type {(entry: Entry, isWanted: () => boolean) => Promise<void>} After Back or a reload, from its kept text. */
export async function openLargeBoard(entry, isWanted) {
  const text = pasteOf(entry.id);
  if (!text || !entry.large) throw new Breakdown("boardGone");
  const { game, step, isAtEnd } = entry.large;
  const reading = await readToShow(newId(), text, { game });
  if (reading && isWanted())
    openScene({ ...reading.first, step }, { ...contextOf(entry, reading.first.puzzle), isAtEnd });
}

/** The case last asked for, so that quick presses of Next add up. */
let wanted = 0;

export const stepCase = (/** @type {number} */ by) => openCase((state.reading ? wanted : visit.caseIndex) + by);

/** @param {number} index */
export async function openCase(index) {
  const { source } = visit;
  const data = source && pasteOf(source.id);
  if (!source || !data) throw new Breakdown("casesGone");
  const caseIndex = Math.max(0, Math.min(index, source.count - 1));
  wanted = caseIndex;
  if (caseIndex === visit.caseIndex) return state.reading?.abort();
  const scene = await whileReading((signal) => readCase(source, data, caseIndex, signal));
  if (scene) await loadGames(gameOf(scene.puzzle));
  if (scene && visit.source === source) showCase(scene, contextOfCase(caseIndex, scene.puzzle));
}

/** @type {(scene: Scene, context: Partial<Visit>) => void} */
function showCase(scene, context) {
  const { puzzle } = scene;
  const isChallenge = context.source?.isChallenge;
  const isBare = scene.moves.length === 0 && !scene.step;
  // A pasted embed link must not take the page's controls away.
  let mode = scene.mode === "embed" ? "replay" : scene.mode;
  if (isBare && (isChallenge || hasQueue(puzzle))) mode = "challenge";

  // There is no visit yet when a player opens its first text.
  const tab = visit?.tab;
  const staysInPlay = tab === "play" && context.source === visit.source && isBare && hasMoves(puzzle);
  const staysInCode = tab === "code" && mode !== "challenge" && !hasQueue(puzzle);
  if (staysInPlay || staysInCode) context = { ...context, tab, pane: "board" };
  if (isChallenge) context = { ...context, isSealed: true };
  openScene({ ...scene, mode }, context);
}

/** Opens another simulator's link from the page's own address. @param {() => boolean} isWanted */
export async function openForeignAddress(isWanted) {
  if (!isWanted()) return;
  const reading = await readToShow(newId(), location.href, {});
  if (!reading || !isWanted()) return;
  openScene(reading.first);
  if (!visit.isEmbedded) tellNotes(reading);
}

/** @param {Reading} reading */
function tellNotes({ notes, options }) {
  const chosen = chosenNumber(options);
  if (notes.length === 0 && !chosen) return;
  // Notes that say the same of several lines share a sentence.
  /** @type {Map<string, { note: Reading["notes"][number], lines: number[] }>} */
  const alike = new Map();
  for (const note of notes) {
    const key = JSON.stringify(note.remark);
    const group = alike.get(key) ?? { note, lines: [] };
    if (note.line !== null) group.lines.push(note.line);
    alike.set(key, group);
  }
  const floats = notes.some(({ remark }) => remark.code === "floating") && infoOf(visit.puzzle).waitsToFall;
  notify({
    topic: "notes",
    about: "puzzle",
    tone: "warn",
    lines: () => [
      ...(chosen ? [words.about.chosen(words.numbers[chosen.name], chosen.value)] : []),
      ...[...alike.values()].map(({ note, lines }) => errorWords.note(note, lines)),
    ],
    offer: floats ? { label: () => words.actions.letFall, run: letFall } : undefined,
  });
}

/** A visit of its own, so that Back returns to the floating cells. The other cases fall too, to match the output. */
export function letFall() {
  const { puzzle, source, set, caseIndex, tab, isSealed } = visit;
  const scene = sceneOf({ ...puzzle, board: unwrap(settle(puzzle.board)) });
  /** @type {Partial<Visit>} */
  const context = { source: source && { ...source, options: { ...source.options, settle: true } }, set, caseIndex };
  if (tab === "code") context.tab = tab;
  openScene(isSealed ? { ...scene, mode: "challenge" } : scene, context);
}
