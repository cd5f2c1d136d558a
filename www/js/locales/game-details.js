// The cascade games' longer texts, in the current language. They load with the first feature that imports this.

import { shared } from "./games/ko-shared.js";
import { GAMES } from "./games/list.js";
import { gameWords, lazyTable, words } from "./words.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { GameModule } from "./games/types.js" */

const details = Object.fromEntries(
  Object.entries(GAMES).map(([game, { load }]) => {
    const importDetails = async () => /** @type {Required<GameModule>} */ (await load()).importDetails();
    return [game, lazyTable({ en: importDetails, ko: importDetails })];
  }),
);

export const statementOf = (/** @type {Game} */ game) => gameWords[game]?.statement ?? details[game].statement;

const koreanTables = () => [shared, ...Object.values(details)];

/** @type {(id: string, english: string) => string} The English comes from the engine. */
export function mistakeSentence(id, english) {
  if (words.language === "en") return english;
  // The id may come from a link, so it must not find what every object inherits.
  const owner = koreanTables().find(({ mistakes = {} }) => Object.hasOwn(mistakes, id));
  return owner?.mistakes?.[id] ?? english;
}

/** A lesson's sentence, with `{name}` for each value. Some have one form for a single cell and one for several. */
export const koreanTraceTemplate = (/** @type {string} */ code) =>
  koreanTables().findLast(({ trace }) => trace?.[code])?.trace?.[code] ?? code;
