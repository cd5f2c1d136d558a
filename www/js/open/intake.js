// Deciding what a text is, and opening it: a program, one of our links, or boards.
// What cannot be read stays in the Open dialog, with its fault.

import { loadFeature, loadOwnProblems } from "../app/load-feature.js";
import { loadGames, loadLink } from "../app/load-games.js";
import { dismiss, warn } from "../app/notices.js";
import { openLink } from "../app/session.js";
import { openSource } from "../app/source.js";
import { update } from "../app/state.js";
import { tabStorage } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { Breakdown, Refusal } from "../engine/engine.js";
import { descriptionOf, gameOf } from "../engine/puzzle.js";
import { withRemote } from "../engine/remote.js";
import { LONGEST_KEPT_TEXT, ownLinksIn } from "../engine/text.js";
import { isProgram } from "../judge/programs/languages.js";
import { titleOf } from "../locales/titles.js";
import { fragmentIn } from "../own/format.js";
import { say } from "./words.js";

/** @import { Data } from "../engine/cases.js" */
/** @import { Game, Link, ReadOptions } from "../engine/engine.js" */

/** What ChainfallJudge.java of release 1.1 prints, with the advice to paste it here. */
const OLD_JAVA_RESULT = /chainfall-java-1:/;

export const intake = {
  /** What the text box holds. */
  text: String(tabStorage.load("unread")?.text ?? ""),
  /** What is read in place of `text`, being too long for the box. */
  longData: /** @type {Data | null} */ (null),
  game: /** @type {Game | null} */ (null),
  /** The shots or K, as typed. */
  number: "",
  /** A game and number that have been tried on one text do not pass on to the next. */
  isChoiceTried: false,
  error: /** @type {unknown} */ (null),
};

/** @param {Partial<typeof intake>} changes */
export function changeIntake(changes) {
  Object.assign(intake, changes);
  update();
}

export const dropChoice = () => changeIntake({ game: null, number: "", isChoiceTried: false });

/** To be called before the text is replaced, since a game that was tried on it may not suit the next. */
export const dropTriedChoice = () => intake.isChoiceTried && dropChoice();

/** Says whether it opened. @param {Data} data Bytes only if they are too many for the box. */
export function takeText(data) {
  dropTriedChoice();
  const fitsBox = typeof data === "string" && data.length <= LONGEST_KEPT_TEXT;
  changeIntake(fitsBox ? { text: data, longData: null } : { text: "", longData: data });
  return submit();
}

/** Opens what the dialog holds, and says whether it opened. @param {number | null} lastLine Where to stop reading. */
export async function submit(lastLine = null) {
  const { text, longData, game, number } = intake;
  const option = game && descriptionOf(game).option;
  /** @type {ReadOptions} */
  const options = { game, lastLine, ...(option && number && { [option]: Number(number) }) };
  changeIntake({ error: null, isChoiceTried: true });
  tabStorage.save("unread", null);
  try {
    const problem = fragmentIn(text);
    const link = !game && (await linkWithViewOrSet(text));
    if (OLD_JAVA_RESULT.test(text)) throw new Breakdown("oldJavaResult");
    if (isProgram(text)) await takeProgram(text);
    else if (problem) await (await loadOwnProblems()).openAddress(problem);
    else if (link) return openWholeLink(link);
    else if (!(await openBoards(longData ?? text, options))) return false;
    dropChoice();
    update({ dialog: null });
    return true;
  } catch (error) {
    // A broken promise is told in its problem's own words.
    if (error instanceof Refusal && error.problem.cause.code === "promise") await loadGames(error.problem.cause.game);
    // The remedy for this is a reload, which must not cost the text.
    if (error instanceof Breakdown) tabStorage.save("unread", { text });
    changeIntake({ error });
    update({ dialog: "open" });
    return false;
  }
}

export async function loadCodeTab() {
  const tab = await loadFeature(import("../judge/tab.js"));
  await tab.ready();
  return tab;
}

/** The open board stays. A board in the program's comments is only offered. */
export async function takeProgram(/** @type {string} */ source, name = "") {
  const { showProgram } = await loadCodeTab();
  showProgram(source, name);
  update({ dialog: null });
  offerBoardIn(source, () => showProgram(source, name));
}

/** Cancels the search for a board in the program that was pasted before. */
let boardSearch = new AbortController();

/** @type {(source: string, showProgram: () => void) => Promise<void>} */
async function offerBoardIn(source, showProgram) {
  dismiss("boardInProgram");
  boardSearch.abort();
  boardSearch = new AbortController();
  const { puzzle } = visit;
  // Most programs hold no board, which is no error here.
  const reading = await withRemote(boardSearch.signal, (remote) =>
    remote.call("readText", source, {}).catch(() => null),
  );
  if (!reading || visit.puzzle !== puzzle || visit.problem) return;
  const game = gameOf(reading.first.puzzle);
  async function open() {
    // The board may be another problem's, which the program then goes to as well.
    if ((await openSource(source, {})) && game !== gameOf(puzzle)) showProgram();
  }
  const offer = { label: () => say.openBoard, run: open };
  warn("boardInProgram", "puzzle", () => say.boardInProgram(titleOf(game)), offer);
}

/** Of such a link the reader would give only the boards. Any text may stand around it. @param {string} text */
async function linkWithViewOrSet(text) {
  if (ownLinksIn(text).length !== 1) return null;
  const link = await loadLink(text);
  return link.ok && (link.value.set || link.value.view) ? link.value : null;
}

/** @param {Link} link */
function openWholeLink(link) {
  // A pasted embed link must not take the page's controls away.
  const mode = link.scene.mode === "embed" ? "replay" : link.scene.mode;
  // Closed first, since a set opens on a dialog of its own.
  update({ dialog: null });
  openLink({ ...link, scene: { ...link.scene, mode } }, null);
  return true;
}

/** The games that a text reads as, if that is why it was refused. @type {(error: unknown) => Game[]} */
export const candidateGames = (error) =>
  error instanceof Refusal && error.problem.cause.code === "severalGames" ? error.problem.cause.games : [];

/** A text that reads as several games is read as the open one, if that is among them. @type {typeof openSource} */
async function openBoards(data, options) {
  try {
    return await openSource(data, options);
  } catch (error) {
    const game = gameOf(visit.puzzle);
    if (!candidateGames(error).includes(game)) throw error;
    return openSource(data, { ...options, game });
  }
}
