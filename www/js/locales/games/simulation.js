// Turns a simulation's file of plain texts into the words that every game has.

import { fill } from "../helpers/template.js";

/** @import { Game, Sentence } from "../../engine/engine.js" */
/** @import { GameModule, SimulationWords } from "./types.js" */

const SHARED = {
  en: { empty: "empty", start: "The board at the start." },
  ko: { empty: "빈칸", start: "처음 상태입니다." },
};

/** @type {(game: Game) => Promise<GameModule>} */
export async function wordsOfSimulation(game) {
  /** @type {Record<"en" | "ko", SimulationWords>} */
  const { en, ko } = await import(`../simulations/${game}.js`);
  return { en: asGameWords(en, SHARED.en), ko: asGameWords(ko, SHARED.ko) };
}

/** @type {(own: SimulationWords, shared: typeof SHARED.en) => GameModule["en"]} */
function asGameWords(own, { empty, start }) {
  /** @param {Sentence} sentence */
  function translate({ code, english, values }) {
    const template = own.sentences?.[code];
    return template ? fill(template, values) : english;
  }
  return {
    cell: (_, value) => own.cells[value] ?? (value === 0 ? empty : fill(own.amount ?? "", { value })),
    rules: () => own.statement.rules.flat(),
    task(_, rules) {
      const numbers = /** @type {number[]} */ (rules);
      const values = { ...Object.fromEntries(numbers.entries()), count: numbers.length };
      return [fill(own.task[0], values), fill(own.task[1], values)];
    },
    now: ({ count }) => fill(own.count, { value: count }),
    headline: (value) => (value === -1 && own.noAnswer) || fill(own.answer, { value: value ?? 0 }),
    start: () => start,
    step: ({ event }) => (event.kind === "stage" ? translate(event.sentence) : undefined),
    simulation: { translate, scale: own.scale, round: own.round },
    examples: own.examples,
    statement: own.statement,
  };
}
