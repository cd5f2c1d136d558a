// Each problem's own words. A first picture has only those of its problem.

import { loadPart } from "../engine/failures.js";
import { gameOf, infoOf } from "../engine/puzzle.js";
import { fill } from "./helpers/format.js";
import { words } from "./words.js";

/** @import { Game, Puzzle, Sentence } from "../engine/engine.js" */
/** @import { GameWords } from "./helpers/types.js" */

/** The files of games/ that have been loaded. */
export const gameFiles = /** @type {Record<Game, { en: GameWords, ko: GameWords }>} */ ({});

/** Must be done before a board of one of these games is shown. */
export function loadGameWords(/** @type {Game[]} */ ...games) {
  const load = async (/** @type {Game} */ game) => (gameFiles[game] = await import(`./games/${game}.js`));
  return loadPart(Promise.all(games.map(load)));
}

export const wordsOf = (/** @type {Puzzle} */ puzzle) => gameFiles[gameOf(puzzle)][words.language];

/** A simulation has only the rules of its statement. @param {Puzzle} puzzle */
export function rulesOf(puzzle) {
  const { rules = [], statement } = wordsOf(puzzle);
  return statement?.rules.flat() ?? rules.map((rule) => fill(rule, infoOf(puzzle)));
}

/** What the engine says of a simulation, in the current language. @type {(game: Game, sentence: Sentence) => string} */
export function translate(game, { code, english, values }) {
  const template = gameFiles[game]?.[words.language].sentences?.[code];
  return template ? fill(template, values) : english;
}
