// The Share dialog: a link, and under More its choices, pictures, an embed and text.
// While Challenge is chosen, none of them shows a step.

import { changing, fold, message, row, section, switcher } from "../app/controls.js";
import { h } from "../app/dom.js";
import { state } from "../app/state.js";
import { isAtEnd, pause } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { saveInputButton } from "../board/save-input.js";
import { refusalMessage, refusedList } from "../build/digit-lists.js";
import { loadGamesOfDrafts } from "../build/drafts.js";
import { fitsLink, hasMoves } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { copyChoices } from "./copy-as.js";
import { boardCount, choice, chooseChallenge, resetChoice, sharedFragment, sharedView } from "./link.js";
import { linkBox, preparedLink } from "./link-box.js";
import { pictures } from "./pictures.js";
import { setEditor } from "./set-editor.js";
import { say } from "./words.js";

export const title = () => words.actions.share;

export async function ready() {
  pause();
  await Promise.all([resetChoice(), loadGamesOfDrafts()]);
}

export function content() {
  // With refused text in one of Build's boxes, the puzzle is not the one that the user sees there.
  const refused = () => visit.tab === "build" && refusedList();
  function sections() {
    const list = refused();
    return list ? refusalMessage(list) : [linkSection(), fold("share", say.more, moreSections)];
  }
  return changing(() => [!refused()], sections);
}

function linkSection() {
  if (!fitsLink(visit.puzzle))
    return section(message("warn", say.tooLarge), row(saveInputButton({ class: "primary" })));
  const keys = () => [visit, choice.isChallenge, choice.isAll];
  const link = preparedLink(keys, () => sharedFragment("replay"));
  const scope = () => (choice.isAll && boardCount() > 1 ? `${say.holdsAll(boardCount())} ` : "");
  return section(h("p", {}, scope, linkMeaning), linkBox(link));
}

function moreSections() {
  const linkChoices = () => [changing(() => [boardCount()], switchers), setEditor()];
  // The solver may put a line on the timeline while the dialog is open.
  const texts = changing(() => [state.replay, choice.isChallenge], copyChoices);
  return [
    fitsLink(visit.puzzle) && section(linkChoices()),
    section(h("h3", {}, say.pictures), pictures()),
    section(h("h3", {}, say.copyAs), texts),
  ];
}

function switchers() {
  const hasSeveral = boardCount() > 1;
  /** @type {[boolean, string][]} */
  const scopes = [
    [true, say.allBoards(boardCount())],
    [false, say.thisBoard],
  ];
  /** @type {[boolean, string][]} */
  const kinds = [
    [false, say.replay],
    [true, say.challenge],
  ];
  const setScope = (/** @type {boolean} */ isAll) => (choice.isAll = isAll);
  const mayBeChallenge = hasSeveral || hasMoves(visit.puzzle) || choice.isChallenge;
  return [
    hasSeveral && switcher(say.scope, scopes, () => choice.isAll, setScope),
    mayBeChallenge && switcher(say.link, kinds, () => choice.isChallenge, chooseChallenge),
  ];
}

function linkMeaning() {
  if (choice.isChallenge) return say.challengeMeans;
  return sharedView() || isAtEnd() ? say.viewMeans : say.replayMeans(state.cursor);
}
