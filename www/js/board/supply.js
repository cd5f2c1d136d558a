// What waits to enter the board: the queue of pieces, or the wall.

import { dropOf, gameOf, groupsOf, infoOf } from "../engine/puzzle.js";
import { state } from "../app/state.js";
import { stepAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { valueName } from "./sentences.js";
import { words } from "../locales/words.js";
import { h, region } from "../app/dom.js";
import { chip } from "./chip.js";

const MOST_OF_WALL_SHOWN = 8;

/** Every piece still to come, the axis of each pair below its child. */
export function queueStrip() {
  const element = h("div", { class: "queue", role: "group", tabindex: 0, "aria-label": words.board.queue });
  return region(
    element,
    () => [visit.puzzle, state.outcome.used],
    () => {
      const { puzzle } = visit;
      const waiting = groupsOf(puzzle)?.queue.slice(state.outcome.used) ?? [];
      return waiting.map((piece, index) => {
        const values = "pair" in piece ? [piece.pair[1], piece.pair[0]] : [dropOf(gameOf(puzzle), piece).value];
        const label =
          "pair" in piece
            ? piece.pair.map((value) => valueName(puzzle, value)).join(", ")
            : words.board.garbageDrop(dropOf(gameOf(puzzle), piece).counts);
        return h(
          "span",
          { class: index === 0 ? "next" : null, role: "img", "aria-label": label, title: label },
          ...values.map((value) => chip(gameOf(puzzle), value)),
        );
      });
    },
  );
}

/** The wall's next numbers at the step on show, if the puzzle has a wall. */
export function wallStrip() {
  if (infoOf(visit.puzzle).wall.length === 0) return null;
  const element = h("div", { class: "queue wall", role: "group", tabindex: 0, "aria-label": words.wall });
  return region(
    element,
    () => [state.replay, state.cursor],
    () => {
      const events = Array.from({ length: state.cursor + 1 }, (_, index) => stepAt(index).event);
      const used = events.reduce((sum, event) => sum + (event.kind === "refill" ? event.landed.length : 0), 0);
      const left = infoOf(visit.puzzle).wall.slice(used);
      return [
        h("span", { class: "soft" }, words.wall),
        ...left.slice(0, MOST_OF_WALL_SHOWN).map((value) => chip(gameOf(visit.puzzle), value)),
        left.length > MOST_OF_WALL_SHOWN && h("span", { class: "soft" }, `+${left.length - MOST_OF_WALL_SHOWN}`),
      ];
    },
  );
}
