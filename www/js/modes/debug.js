// Debug: find where someone's own program goes wrong.

import { changeWork, work } from "../state/debug-work.js";
import { fitsJudge } from "../state/puzzle.js";
import { visit } from "../state/visit.js";
import { aboutCard } from "../ui/about.js";
import { card, changing, switcher } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { stepsCard } from "../ui/steps.js";
import { partWords } from "../wording/words.js";
import { loadedInputFlow, testBoardsFlow } from "./debug-answers.js";
import { printsFlow } from "./debug-prints.js";
import { watch } from "./watch.js";

const FLOWS = { tests: testBoardsFlow, loaded: loadedInputFlow, prints: printsFlow };
/** @type {(keyof typeof FLOWS)[]} */
const FLOW_NAMES = ["tests", "loaded", "prints"];

/** @type {import("./mode.js").Mode} */
export const debug = {
  ...watch,
  panel() {
    const say = partWords.debug;
    // On a phone the panel is below the board, where this tab would look just like Watch.
    requestAnimationFrame(() => body.getBoundingClientRect().top > innerHeight && scrollBy(0, innerHeight / 2));
    const body = changing(
      () => [work.flow],
      () =>
        work.flow === "tests" || fitsJudge(visit.puzzle)
          ? FLOWS[work.flow]()
          : [h("p", { class: "soft" }, say.notForPairs)],
    );
    return [
      card(
        h("h2", {}, say.title),
        switcher(
          say.title,
          FLOW_NAMES.map((name) => [name, say.flows[name]]),
          () => work.flow,
          (flow) => changeWork({ flow }),
        ),
        body,
      ),
      aboutCard(),
      stepsCard(),
    ];
  },
};
