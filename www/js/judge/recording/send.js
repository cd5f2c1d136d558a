// Sending a finding to someone: as a link, as a question for a forum, or as a picture.

import { button, checkbox, copyButton, download, row, stack } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { packJson } from "../../app/packed.js";
import { update } from "../../app/state.js";
import { LONGEST_CHAT_LINK, linkTo } from "../../app/visit.js";
import { boardText, unwrap, writeLink } from "../../engine/engine.js";
import { gameOf } from "../../engine/puzzle.js";
import { place } from "../../locales/helpers/format.js";
import { titleOf } from "../../locales/titles.js";
import { pngOfFrame } from "../../share/png.js";
import { nameOfPuzzle } from "../cases/boards.js";
import { boardsOf, causeOf, frameOf, sentenceOfSent } from "./sent.js";
import { rightRunSentence } from "./sentence.js";
import { say } from "./words.js";

/** @import { Board, Finding, FaultLocation, Puzzle } from "../../../pkg/engine.js" */
/** @import { Sent } from "./sent.js" */

const LONGEST_ANSWER = 1200;

/** What was chosen for a failure outlasts its view, which a change of language builds again. @type {WeakSet<Finding>} */
const sentWithSource = new WeakSet();

/** @type {(puzzle: Puzzle, found: FaultLocation, failure: Finding, source: string) => HTMLElement} */
export function sending(
  puzzle,
  { seen, lines, function: name, moves, theirs, right, passedBy, unchanged, steps },
  failure,
  source,
) {
  const { input, expected, ran, suspects, wrong } = failure;
  // The receiver's correct solution opens at the step that goes wrong.
  const hasStep = steps.length > 0 && nameOfPuzzle(wrong.puzzle) === nameOfPuzzle(puzzle);
  const moment = hasStep ? { moves: wrong.moves, step: steps[0].id } : { moves: [], step: null };
  let hasSource = false;
  let link = "";
  /** @returns {Sent} */
  const sent = () => ({
    ...{ version: 2, seen, lines, function: name, moves, theirs: theirs?.cells ?? null, right: right?.cells ?? null },
    ...{ expected: expected.slice(-LONGEST_ANSWER), found: ran.output.slice(-LONGEST_ANSWER) },
    ...{ passedBy, unchanged, rightRun: rightRunSentence(puzzle, steps) },
    mistake: suspects.length === 1 ? [suspects[0].mistake, suspects[0].sentence] : null,
    source: hasSource ? source : "",
  });
  /** A browser only allows a copy during the click, so the link is made beforehand. @param {boolean} wanted */
  async function prepare(wanted) {
    hasSource = wanted;
    if (wanted) sentWithSource.add(failure);
    else sentWithSource.delete(failure);
    link = "";
    update();
    const view = `f${await packJson(sent())}`;
    if (hasSource === wanted) link = linkTo(unwrap(writeLink({ puzzle, ...moment, mode: "replay" }, view)));
    update();
  }
  prepare(sentWithSource.has(failure));
  const small = { class: "small", usable: () => link !== "" };
  return h(
    "details",
    { open: hasSource },
    h("summary", {}, say.send),
    stack(
      source && checkbox(say.withSource, () => hasSource, prepare),
      row(
        copyButton(say.copyLink, () => link, small),
        copyButton(say.copyText, () => question(sent(), puzzle, input, link), small),
        button(
          "PNG",
          async () => download("chainfall-finding.png", await pngOfFrame(puzzle, frameOf(sent(), puzzle))),
          small,
        ),
      ),
      h("p", { class: "soft", hidden: () => link.length <= LONGEST_CHAT_LINK }, () => say.longLink(link.length)),
    ),
  );
}

/** Markdown, which reads well as plain text too. @type {(sent: Sent, puzzle: Puzzle, input: string, link: string) => string} */
function question(sent, puzzle, input, link) {
  const { theirs, right, cells } = boardsOf(sent, puzzle);
  /** @type {(label: string, text: string) => string} */
  function block(label, text) {
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${label}:\n${fence}\n${text.trimEnd()}\n${fence}`;
  }
  const rows = (/** @type {Board} */ board) => unwrap(boardText(gameOf(puzzle), board));
  const parts = [
    `${titleOf(gameOf(puzzle))}: ${sentenceOfSent(sent, puzzle)}`,
    sent.rightRun,
    causeOf(sent),
    block(say.input, input),
    block(say.rightAnswer, sent.expected),
    block(say.itsAnswer, sent.found),
    sent.theirs && block(say.theirs, rows(theirs)),
    sent.right && block(say.right, rows(right)),
    cells.length > 0 && `${say.cells}: ${cells.map(place).join(" ")}`,
    sent.source && block(say.source, sent.source),
    link,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
