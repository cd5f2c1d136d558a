// The Problem pane: all that is needed to solve the problem. What would give the solution away is folded.

import { button, changing, copyButton, later, row, soft } from "../../app/controls.js";
import { h, whenChanged } from "../../app/dom.js";
import { openScene, sceneOf } from "../../app/session.js";
import { state, update } from "../../app/state.js";
import { playOn } from "../../app/timeline.js";
import { smallBoard } from "../../board/small-board.js";
import { callEngine } from "../../engine/remote.js";
import { contrastView } from "../../lesson/contrast.js";
import { listing } from "../../lesson/listing.js";
import { mistakeSentence, statementOf } from "../../locales/game-details.js";
import { words } from "../../locales/words.js";
import { samplesOf } from "../cases/samples.js";
import { figure } from "../cases/views.js";
import { USUAL } from "../programs/languages.js";
import { illustration } from "./illustration.js";
import { judgeOf } from "./source.js";
import { say } from "./words.js";

/** @import { Child } from "../../app/dom.js" */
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
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    h("a", { href, target: "_blank", rel: "noopener" }, `${label} ↗`);
  const ownPage = `./problems/${game}${words.language === "ko" ? ".ko" : ""}.html`;
  const [firstSample, ...otherSamples] = samplesOf(game);
  const moreSamples = () => otherSamples.map((sample, index) => sampleView(game, sample, index + 2, host));
  return h(
    "div",
    { class: "stack statement" },
    h("p", { class: "soft facts" }, h("span", {}, judge.limits), link(judge.href, judge.label)),
    section(say.rules, ...prose(rules), pictures(game)),
    section(say.input, ...prose(input)),
    section(say.output, ...prose(output)),
    section(say.limits, h("ul", {}, ...limits.map((limit) => h("li", {}, limit)))),
    sampleView(game, firstSample, 1, host),
    h(
      "div",
      { class: "folds" },
      otherSamples.length > 0 && folded(say.moreSamples, moreSamples),
      folded(say.approach, () => prose(approach)),
      folded(say.solution, () => [solutionView(game, host)]),
      later(callEngine("knownMistakes", game), (known) => [known.length > 0 && mistakesView(game, known)]),
    ),
    soft(origin, " ", link(ownPage, say.ownPage)),
  );
}

/** @type {(heading: string, ...content: Child[]) => HTMLElement} */
const section = (heading, ...content) => h("section", { class: "stack" }, h("h2", {}, heading), ...content);

/** @param {Prose} blocks */
const prose = (blocks) =>
  blocks.map((block) =>
    typeof block === "string" ? h("p", {}, block) : h("ol", {}, ...block.map((step) => h("li", {}, step))),
  );

/** Its content is built when it is opened. @type {(summary: string, build: () => Child[]) => HTMLElement} */
function folded(summary, build) {
  const details = h("details", { ontoggle: () => update() }, h("summary", {}, summary));
  details.append(
    changing(
      () => [details.open],
      () => (details.open ? build() : []),
    ),
  );
  return details;
}

/** @param {Game} game */
function pictures(game) {
  const shown = illustration(game);
  const figures = shown.moments.map((moment) => {
    const { canvas, paint } = smallBoard(shown.puzzle, PICTURE, [shown.puzzle.board]);
    whenChanged(
      () => [state.isDark],
      () => paint(moment),
    );
    return h("figure", {}, canvas, h("figcaption", { class: "soft" }, moment.sentence));
  });
  return h("div", { class: "strip" }, ...figures);
}

/** @type {(game: Game, sample: ReturnType<typeof samplesOf>[number], number: number, host: Host) => HTMLElement} */
function sampleView(game, { id, puzzle, input }, number, { runSample }) {
  function replay() {
    openScene(sceneOf(puzzle), { tab: "code", pane: "board", example: id });
    playOn();
  }
  return h(
    "section",
    { class: "sample" },
    row(
      h("h2", {}, say.sample(number)),
      button(say.run, () => runSample(input), { class: "small", "aria-label": say.runSample(number) }),
      button(say.replay, replay, { class: "small", "aria-label": say.replaySample(number) }),
    ),
    h(
      "div",
      { class: "outputs" },
      figure(say.input, input),
      later(callEngine("rightOutput", game, input), ({ output }) => [figure(say.output, output)]),
    ),
  );
}

/** In the editor's language if we have it, and otherwise in Python. @type {(game: Game, host: Host) => HTMLElement} */
function solutionView(game, { language }) {
  async function find() {
    const own = await callEngine("usualProgram", game, USUAL[language()].extension);
    const source = own ?? (await callEngine("usualProgram", game, USUAL.python.extension)) ?? "";
    return { source, isOwn: own !== null };
  }
  /** @param {{ source: string, isOwn: boolean }} found */
  const view = ({ source, isOwn }) => [
    !isOwn && soft(say.onlyInPython),
    listing(
      say.solution,
      () => source,
      () => null,
    ),
    row(copyButton(say.copy, () => source, { class: "small" })),
  ];
  return changing(
    () => [language()],
    () => [later(find(), view)],
  );
}

/** @type {(game: Game, known: [id: string, english: string][]) => HTMLElement} */
function mistakesView(game, known) {
  const example = (/** @type {string} */ id) =>
    later(callEngine("demonstrate", game, id), (contrast) => [contrast && contrastView(contrast)]);
  const items = () => known.map(([id, english]) => folded(mistakeSentence(id, english), () => [example(id)]));
  return folded(say.mistakes, () => [h("div", { class: "mistakes" }, ...items())]);
}
