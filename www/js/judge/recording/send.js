// Sending a finding to someone: as a link, as a question for a forum, or as a picture.

import { checkbox, copyButton, download, row, smallButton, stack } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { packJson } from "../../app/packed.js";
import { LONGEST_CHAT_LINK } from "../../app/visit.js";
import { unwrap, writeLink } from "../../engine/engine.js";
import { gameOf, textOfBoard } from "../../engine/puzzle.js";
import { titleOf } from "../../locales/titles.js";
import { preparedLink } from "../../share/link-box.js";
import { pngOfFrame } from "../../share/png.js";
import { say as shareWords } from "../../share/words.js";
import { nameOfPuzzle } from "../cases/boards.js";
import { describe } from "./sent.js";
import { rightRunSentence } from "./sentence.js";
import { ofVerdict } from "./state.js";
import { say } from "./words.js";

/** @import { Finding, Puzzle } from "../../../pkg/engine.js" */
/** @import { Sent } from "./sent.js" */

const LONGEST_ANSWER = 1200;

/** The failure for which the box is ticked. That outlasts its view, which a change of language builds again. */
let sentWithSource = /** @type {Finding | null} */ (null);

/** @param {Finding} failure */
export function sendingView(failure) {
  if (!ofVerdict.analysis || !ofVerdict.recorded) return null;
  const { puzzle } = ofVerdict.analysis;
  const { source } = ofVerdict.recorded;
  const { seen, lines, function: name, moves, passedBy, unchanged, theirs, right, steps } = ofVerdict.finding;
  const { input, expected, ran, suspects, wrong } = failure;
  const hasSource = () => sentWithSource === failure;
  /** @returns {Sent} */
  const sent = () => ({
    version: 2,
    ...{ seen, lines, function: name, moves, passedBy, unchanged },
    theirs: theirs?.cells ?? null,
    right: right?.cells ?? null,
    expected: expected.slice(-LONGEST_ANSWER),
    found: ran.output.slice(-LONGEST_ANSWER),
    rightRun: rightRunSentence(puzzle, steps),
    mistake: suspects.length === 1 ? [suspects[0].mistake, suspects[0].sentence] : null,
    source: hasSource() ? source : "",
  });

  // The receiver's correct solution opens at the step that goes wrong.
  const hasStep = steps.length > 0 && nameOfPuzzle(wrong.puzzle) === nameOfPuzzle(puzzle);
  const moment = hasStep ? { moves: wrong.moves, step: steps[0].id } : { moves: [], step: null };
  const fragment = async () => unwrap(writeLink({ puzzle, ...moment, mode: "replay" }, `f${await packJson(sent())}`));
  const prepared = preparedLink(() => [hasSource()], fragment);
  const link = () => prepared() ?? "";

  const savePicture = async () => download("chainfall-finding.png", await pngOfFrame(puzzle, describe(sent(), puzzle)));
  const whenReady = { usable: () => link() !== "" };
  return h(
    "details",
    { open: hasSource() },
    h("summary", {}, say.send),
    stack(
      checkbox(say.withSource, hasSource, (isOn) => (sentWithSource = isOn ? failure : null)),
      row(
        copyButton(shareWords.copyLink, link, whenReady),
        copyButton(say.copyText, () => question(sent(), puzzle, input, link()), whenReady),
        smallButton("PNG", savePicture),
      ),
      h("p", { class: "soft", hidden: () => link().length <= LONGEST_CHAT_LINK }, () => say.longLink(link().length)),
    ),
  );
}

/** Markdown, which reads well as plain text too. @type {(sent: Sent, puzzle: Puzzle, input: string, link: string) => string} */
function question(sent, puzzle, input, link) {
  const { theirs, right, cause, cellsLine, sentence } = describe(sent, puzzle);
  /** @type {(label: string, text: string) => string} */
  function block(label, text) {
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${label}:\n${fence}\n${text.trimEnd()}\n${fence}`;
  }
  const parts = [
    `${titleOf(gameOf(puzzle))}: ${sentence}`,
    sent.rightRun,
    cause,
    block(say.input, input),
    block(say.rightAnswer, sent.expected),
    block(say.itsAnswer, sent.found),
    theirs && block(say.theirs, textOfBoard(puzzle, theirs)),
    right && block(say.right, textOfBoard(puzzle, right)),
    cellsLine,
    sent.source && block(say.source, sent.source),
    link,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
