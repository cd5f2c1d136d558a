// The Problem pane: all that is needed to solve the problem. What would give the solution away is folded.

import { changing, copyButton, fold, later, row, section, smallButton, soft } from "../../app/controls.js";
import { follow, h } from "../../app/dom.js";
import { openScene, sceneOf } from "../../app/session.js";
import { state } from "../../app/state.js";
import { playOn } from "../../app/timeline.js";
import { smallBoard } from "../../board/small-board.js";
import { callEngine } from "../../engine/remote.js";
import { contrastView } from "../../lesson/contrast.js";
import { listing } from "../../lesson/listing.js";
import { mistakeSentence, statementOf } from "../../locales/game-details.js";
import { words } from "../../locales/words.js";
import { samplesOf } from "../cases/samples.js";
import { figure, sideBySide } from "../cases/views.js";
import { USUAL } from "../programs/languages.js";
import { illustration, judgeOf } from "./content.js";
import { say } from "./words.js";

/** @import { Game } from "../../engine/engine.js" */
/** @import { Prose } from "../../locales/helpers/types.js" */
/** @import { Language } from "../programs/languages.js" */
/**
 * @typedef {object} Host What a statement needs of the screen around it.
 * @property {(input: string) => void} runSample
 * @property {() => Language} language Of the editor.
 */

const PICTURE = { width: 120, height: 110 };

/** @type {(game: Game, host: Host) => HTMLElement} */
export function statementView(game, host) {
  const { origin, rules, input, output, limits, approach } = statementOf(game);
  const judge = judgeOf(game);
  const ownPage = `./problems/${game}${words.language === "ko" ? ".ko" : ""}.html`;
  const [firstSample, ...otherSamples] = samplesOf(game);
  const moreSamples = () => otherSamples.map((sample, index) => sampleView(game, sample, index + 2, host));
  return h(
    "div",
    { class: "stack statement" },
    h("p", { class: "row soft facts" }, h("span", {}, judge.limits), link(judge.href, judge.label)),
    section(h("h2", {}, say.rules), prose(rules), pictures(game)),
    section(h("h2", {}, say.input), prose(input)),
    section(h("h2", {}, say.output), prose(output)),
    section(h("h2", {}, say.limits), h("ul", {}, limits.map(listItem))),
    sampleView(game, firstSample, 1, host),
    section(
      otherSamples.length > 0 && fold(`${game} samples`, say.moreSamples, moreSamples),
      fold(`${game} approach`, say.approach, () => prose(approach)),
      fold(`${game} solution`, say.solution, () => solutionView(game, host)),
      later(callEngine("knownMistakes", game), (known) => known.length > 0 && mistakesView(game, known)),
    ),
    soft(origin, " ", link(ownPage, say.ownPage)),
  );
}

/** @type {(href: string, label: string) => HTMLElement} */
const link = (href, label) => h("a", { href, target: "_blank", rel: "noopener" }, `${label} ↗`);

const listItem = (/** @type {string} */ text) => h("li", {}, text);

/** @param {Prose} blocks */
const prose = (blocks) =>
  blocks.map((block) => (typeof block === "string" ? h("p", {}, block) : h("ol", {}, block.map(listItem))));

/** @param {Game} game */
function pictures(game) {
  const { puzzle, moments } = illustration(game);
  const figures = moments.map((moment) => {
    const { canvas, paint } = smallBoard(puzzle, PICTURE, [puzzle.board]);
    follow(
      () => state.isDark,
      () => paint(moment),
    );
    return h("figure", {}, canvas, h("figcaption", { class: "faint" }, moment.sentence));
  });
  return h("div", { class: "strip" }, figures);
}

/** @type {(game: Game, sample: ReturnType<typeof samplesOf>[number], number: number, host: Host) => HTMLElement} */
function sampleView(game, { id, puzzle, input }, number, { runSample }) {
  function replay() {
    openScene(sceneOf(puzzle), { tab: "code", pane: "board", example: id });
    playOn();
  }
  const rightOutput = later(callEngine("rightOutput", game, input), ({ output }) => figure(say.output, output));
  return h(
    "section",
    { class: "sample" },
    row(
      h("h2", {}, say.sample(number)),
      smallButton(say.run, () => runSample(input), { "aria-label": say.runSample(number) }),
      smallButton(say.replay, replay, { "aria-label": say.replaySample(number) }),
    ),
    sideBySide(figure(say.input, input), rightOutput),
  );
}

/** In the editor's language if we have it, and otherwise in Python. @type {(game: Game, host: Host) => HTMLElement} */
function solutionView(game, { language }) {
  async function load() {
    const own = await callEngine("usualProgram", game, USUAL[language()].extension);
    const source = own ?? (await callEngine("usualProgram", game, USUAL.python.extension)) ?? "";
    return { source, isOwn: own !== null };
  }
  /** @param {{ source: string, isOwn: boolean }} found */
  const view = ({ source, isOwn }) => [
    !isOwn && soft(say.onlyInPython),
    listing(say.solution, source),
    row(copyButton(say.copy, () => source)),
  ];
  return changing(
    () => [language()],
    () => later(load(), view),
  );
}

/** @type {(game: Game, known: [id: string, english: string][]) => HTMLElement} */
function mistakesView(game, known) {
  const example = (/** @type {string} */ id) =>
    later(callEngine("demonstrate", game, id), (contrast) => contrast && contrastView(contrast));
  const items = () =>
    known.map(([id, english]) => fold(`${game} ${id}`, mistakeSentence(id, english), () => example(id)));
  return fold(`${game} mistakes`, say.mistakes, items);
}
