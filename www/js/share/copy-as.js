// The part of Share that copies text: snippets that embed a player, the board, and other simulators' links.

import { copyButton, row, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { jobResult } from "../app/job.js";
import { state } from "../app/state.js";
import { momentAt } from "../app/timeline.js";
import { lineOnShow, linkTo, visit } from "../app/visit.js";
import { fitsLink, groupsOf, hasQueue, infoOf, inputOf, textOfBoard } from "../engine/puzzle.js";
import { errorWords } from "../locales/errors.js";
import { choice, sharedFragment } from "./link.js";
import { say } from "./words.js";

/** @import { Result, Scene } from "../engine/engine.js" */

export function copyChoices() {
  const { puzzle } = visit;
  const { isChallenge } = choice;
  const board = () => (isChallenge ? puzzle.board : momentAt(state.cursor).board);
  const isFromSimulator = hasQueue(puzzle) || Boolean(groupsOf(puzzle)?.hiddenRows);
  /** @type {Scene} */
  const scene = { puzzle, moves: isChallenge ? [] : lineOnShow(), step: null, mode: "replay" };
  return [
    row(
      fitsLink(puzzle) && [copyButton(say.embed, frameSnippet), copyButton(say.element, elementSnippet)],
      copyButton(isChallenge ? say.puzzleText : say.stepText, () => textOfBoard(puzzle, board())),
      infoOf(puzzle).hasJudgeInput && copyButton(say.judgeInput, () => inputOf(puzzle)),
    ),
    // A worker writes the links beforehand, since Safari copies only within the click.
    isFromSimulator && jobResult((remote) => remote.call("puyoSiteLinks", scene), linkButtons),
  ];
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

/** @param {[site: string, link: Result<string>][]} links */
function linkButtons(links) {
  const buttons = [];
  /** Sites that are refused for the same reason share a sentence. @type {Map<string, string[]>} */
  const refusals = new Map();
  for (const [site, link] of links) {
    if (link.ok) {
      buttons.push(copyButton(say.siteLink(site), () => link.value));
    } else {
      const reason = errorWords.problem(link.error);
      refusals.set(reason, [...(refusals.get(reason) ?? []), site]);
    }
  }
  const sentences = [...refusals].map(([reason, sites]) => soft(say.noSiteLink(sites, reason)));
  return [row(buttons), sentences];
}
