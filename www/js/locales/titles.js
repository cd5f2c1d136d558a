// The problems' titles and sources.

import { descriptionOf } from "../engine/puzzle.js";
import { gameFiles } from "./games.js";
import { words } from "./words.js";

/** @import { Game } from "../engine/engine.js" */

export function titleOf(/** @type {Game} */ game, language = words.language) {
  const { info, source } = descriptionOf(game);
  return language === "en" ? info.title : (gameFiles[game]?.ko.title ?? source.title);
}

/** Such as "BOJ 11559". @param {Game} game */
export function sourceName(game) {
  const { judge, number } = descriptionOf(game).source;
  const name = words.judges[judge] ?? judge;
  return number ? `${name} ${number}` : name;
}

/** @type {(games: Game[]) => [Game, string][]} The options of a list. */
export const gameChoices = (games) => games.map((game) => [game, titleOf(game)]);
