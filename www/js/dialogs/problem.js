// A problem's own page: its rules, its input, what the usual solution costs, and the common mistakes.

import { smallBoard } from "../draw/small-board.js";
import { examples, replay, unwrap } from "../engine/engine.js";
import { Remote } from "../engine/remote.js";
import { MISTAKES_IN_KOREAN } from "../games/ko-mistakes.js";
import { PROBLEMS } from "../games/problems.js";
import { contrastView } from "../lesson/contrast.js";
import { descriptionOf, gameOf, infoOf } from "../state/puzzle.js";
import { lineBy } from "../state/results.js";
import { state, update } from "../state/state.js";
import { momentOf } from "../state/timeline.js";
import { visit } from "../state/visit.js";
import { changing, failureOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { stepSentence } from "../wording/sentences.js";
import { partWords, words } from "../wording/words.js";

/** @import { Contrast, Game } from "../../pkg/tools.js" */
/** @import { Problem } from "../games/problems.js" */

const PICTURE = { width: 130, height: 130 };

/** @type {Remote | undefined} */
let remote;

export const ready = () => loadStyles("lesson");
export const title = () => words.games[gameOf(visit.puzzle)].title;

export function leave() {
  remote?.close();
  remote = undefined;
}

export function content() {
  const [say, game] = [partWords.problemPage, gameOf(visit.puzzle)];
  const problem = PROBLEMS[game];
  const [own, text] = [words.games[game], problem[words.language]];
  const { puzzle } = examples().filter(({ id }) => id === problem.example)[0];
  /** @type {(heading: string, ...content: (HTMLElement | string | undefined)[]) => HTMLElement} */
  const section = (heading, ...content) =>
    h(
      "section",
      { class: "stack" },
      h("h3", {}, heading),
      ...content.map((part) => (typeof part === "string" ? h("p", {}, part) : part)),
    );
  return [
    h("p", { class: "soft problem" }, text.source),
    section(say.rules, ...own.rules(problem.number ?? infoOf(puzzle).number), own.answerIs, picture(puzzle, problem)),
    section(say.input, text.input, text.output),
    section(say.cost, text.cost),
    descriptionOf(game).abilities.tests && section(say.mistakes, mistakes(game)),
  ];
}

/** The first steps of an example. @type {(puzzle: typeof visit.puzzle, problem: Problem) => HTMLElement} */
function picture(puzzle, { steps }) {
  const moves = lineBy(puzzle, infoOf(puzzle).solving === "rule" ? "ruleLine" : "greedyLine");
  const played = unwrap(replay(puzzle, moves));
  const figures = steps.map((index) => {
    const [moment, board] = [momentOf(played, index), smallBoard(puzzle, PICTURE, [puzzle.board])];
    board.paint(moment);
    return h("figure", {}, board.canvas, h("figcaption", { class: "soft" }, stepSentence(puzzle, moves, moment.step)));
  });
  played.free();
  return h("div", { class: "strip" }, ...figures);
}

/** @param {Game} game */
function mistakes(game) {
  /** @type {[id: string, english: string][]} */
  let known = [];
  /** @type {{ id: string, shown: Contrast | null } | null} */
  let open = null;
  /** @type {unknown} */
  let error = null;
  const worker = (remote ??= new Remote());
  const fail = (/** @type {unknown} */ cause) => worker === remote && ((error = cause), update());

  /** @param {string} id */
  async function choose(id) {
    const mine = (open = open?.id === id ? null : { id, shown: /** @type {Contrast | null} */ (null) });
    update();
    if (mine) mine.shown = (await worker.call("demonstrate", game, id).catch(fail)) || null;
    update();
  }
  worker.call("knownMistakes", game).then((list) => ((known = list), choose(list[0][0])), fail);

  const item = (/** @type {[string, string]} */ [id, english]) =>
    h(
      "details",
      { open: () => open?.id === id },
      h(
        "summary",
        { onclick: (event) => (event.preventDefault(), choose(id)) },
        words.language === "ko" ? MISTAKES_IN_KOREAN[id] : english,
      ),
      changing(
        () => [open?.id === id && open.shown, state.isDark],
        () => [
          open?.id === id && (open.shown ? contrastView(open.shown) : h("progress", { "aria-label": words.reading })),
        ],
      ),
    );
  return h(
    "div",
    { class: "mistakes" },
    changing(
      () => [known],
      () => (known.length > 0 ? known.map(item) : [!error && h("progress", { "aria-label": words.reading })]),
    ),
    failureOf(() => error),
  );
}
