// The Share dialog: a link, and under More its choices, pictures, an embed and text.
// While Challenge is chosen, none of them shows a step.

import { changing, copyButton, fold, message, row, section, switcher } from "../app/controls.js";
import { h, region, whenChanged } from "../app/dom.js";
import { state } from "../app/state.js";
import { isAtEnd, momentAt, pause } from "../app/timeline.js";
import { lineOnShow, linkTo, visit } from "../app/visit.js";
import { saveInputButton } from "../board/save-input.js";
import { refusalMessage, refusedList } from "../build/digit-lists.js";
import { loadGamesOfDrafts } from "../build/drafts.js";
import { judgeInput, unwrap } from "../engine/engine.js";
import { fitsLink, groupsOf, hasMoves, hasQueue, infoOf, textOfBoard } from "../engine/puzzle.js";
import { boardCount, choice, chooseChallenge, resetChoice, sharedFragment, sharedView, wholeSet } from "./link.js";
import { linkBox } from "./link-box.js";
import { picturesSection } from "./pictures.js";
import { puyoSiteLinks } from "./puyo-sites.js";
import { setEditor } from "./set-editor.js";
import { say } from "./words.js";

export const title = () => say.title;

export async function ready() {
  pause();
  await Promise.all([resetChoice(), loadGamesOfDrafts()]);
}

export function content() {
  // With refused text in one of Build's boxes, the puzzle is not the one that the user sees there.
  const refused = () => visit.tab === "build" && refusedList();
  function sections() {
    const list = refused();
    return list ? [refusalMessage(list)] : [linkSection(), fold("share", say.more, moreSections)];
  }
  return [changing(() => [!refused()], sections)];
}

function linkSection() {
  if (!fitsLink(visit.puzzle))
    return section(message("warn", say.tooLarge), row(saveInputButton({ class: "primary" })));
  let current = "";
  whenChanged(
    () => [visit, choice.isChallenge, choice.isAll],
    () => (current = linkTo(sharedFragment("replay"))),
  );
  const scope = () => (choice.isAll && boardCount() > 1 ? `${say.holdsAll(boardCount())} ` : "");
  return section(h("p", {}, scope, linkMeaning), ...linkBox(() => current));
}

function moreSections() {
  // The solver may put a line on the timeline while the dialog is open.
  const keys = () => [state.replay, choice.isChallenge];
  return [
    fitsLink(visit.puzzle) &&
      section(
        changing(() => [boardCount()], switchers),
        setEditor(wholeSet),
      ),
    picturesSection(),
    region(section(), keys, textChoices),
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

/** The page in a frame, which is what the player element makes too. */
function frameSnippet() {
  const address = new URL(linkTo(sharedFragment("embed")));
  address.search = "embed";
  return h("iframe", {
    src: address.href,
    title: "Chainfall",
    loading: "lazy",
    allow: "clipboard-write; fullscreen",
    width: 480,
    height: 600,
    style: "border: 0; max-width: 100%",
  }).outerHTML;
}

function elementSnippet() {
  const script = h("script", { src: new URL("./player.js", location.href).href });
  return `${script.outerHTML}\n<chainfall-player src="${sharedFragment("replay")}"></chainfall-player>`;
}

function textChoices() {
  const { puzzle } = visit;
  const { isChallenge } = choice;
  const board = () => (isChallenge ? puzzle.board : momentAt(state.cursor).board);
  const isFromSimulator = hasQueue(puzzle) || Boolean(groupsOf(puzzle)?.hiddenRows);
  const small = { class: "small" };
  return [
    h("h3", {}, say.copyAs),
    row(
      fitsLink(puzzle) && copyButton(say.embed, frameSnippet, small),
      fitsLink(puzzle) && copyButton(say.element, elementSnippet, small),
      copyButton(isChallenge ? say.puzzleText : say.stepText, () => textOfBoard(puzzle, board()), small),
      infoOf(puzzle).hasJudgeInput && copyButton(say.judgeInput, () => unwrap(judgeInput(puzzle)), small),
    ),
    isFromSimulator && puyoSiteLinks({ puzzle, moves: isChallenge ? [] : lineOnShow(), step: null, mode: "replay" }),
  ];
}
