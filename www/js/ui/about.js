// The cards that say what is on the board: its name or case, and the rules of its game.

import { GARBAGE, gameOf, groupsOf, hasQueue } from "../state/puzzle.js";
import { hasFloatingCells, letFall, openCase } from "../state/source.js";
import { state } from "../state/state.js";
import { words } from "../wording/words.js";
import { button, card, changing, iconButton, numberInput } from "./controls.js";
import { h } from "./dom.js";

/** @import { Source } from "../state/state.js" */
/** @import { Child } from "./dom.js" */

/** @param {Child[]} more */
export function aboutCard(...more) {
  const title = changing(
    () => [state.puzzle, state.example, state.source],
    () => {
      const { puzzle, source } = state;
      const example = state.example ? words.examples[state.example] : undefined;
      const waitsToFall = !hasQueue(puzzle) && !groupsOf(puzzle)?.fallFirst && hasFloatingCells();
      return [
        h(
          "div",
          {},
          h("p", { class: "eyebrow" }, words.games[gameOf(puzzle)]),
          h("h2", {}, example?.[0] ?? words.about.size(puzzle.board.width, puzzle.board.height)),
        ),
        example && h("p", { class: "soft" }, example[1]),
        state.seed !== null && h("p", { class: "soft" }, words.about.seed(state.seed)),
        source && source.input.length > 1 && casePicker(source),
        waitsToFall &&
          h(
            "div",
            { class: "row spread" },
            h("p", { class: "soft" }, words.about.floating),
            button(words.open.letFall, letFall, { class: "small" }),
          ),
      ];
    },
  );
  return card(title, ...more);
}

/** @param {Source} source */
function casePicker(source) {
  const count = source.input.length;
  const pick = (/** @type {number} */ index) => openCase(source, Math.max(0, Math.min(index, count - 1)));
  const number = numberInput(
    () => state.caseIndex + 1,
    (value) => pick(value - 1),
    { max: count, size: 5 },
  );
  return h(
    "div",
    { class: "row spread" },
    iconButton("back", words.about.previousCase, () => pick(state.caseIndex - 1), {
      usable: () => state.caseIndex > 0,
    }),
    h("label", { class: "choice" }, words.about.case, number, `/ ${count}`),
    iconButton("next", words.about.nextCase, () => pick(state.caseIndex + 1), {
      usable: () => state.caseIndex < count - 1,
    }),
  );
}

export function rulesCard() {
  const lines = changing(
    () => [state.puzzle],
    () => {
      const { puzzle } = state;
      const rules = groupsOf(puzzle);
      const say = words.rules;
      const texts = rules
        ? [
            say.groups(rules.pop),
            hasQueue(puzzle) ? say.pairs : say.answer[gameOf(puzzle) === "puyo" ? "puyo" : "mooyo"],
            rules.hiddenRows > 0 && say.hidden,
            (hasQueue(puzzle) || puzzle.board.cells.includes(GARBAGE)) && say.garbage,
          ]
        : say.bricks;
      return texts.map((text) => text && h("p", { class: "soft" }, text));
    },
  );
  return h("details", { class: "card", open: state.tab === "play" }, h("summary", {}, words.rules.title), lines);
}
