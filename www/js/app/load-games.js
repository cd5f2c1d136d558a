// What must be loaded before a board is shown: its game's words, and for a simulation the engine that runs it.

import { loadWholeEngine, openLink } from "../engine/engine.js";
import { allGames, descriptionOf, gameOf } from "../engine/puzzle.js";
import { loadGameWords } from "../locales/games.js";

/** @import { Game } from "../engine/engine.js" */

/** @param {Game[]} games */
export async function loadGames(...games) {
  const hasSimulation = games.some((game) => descriptionOf(game).isSimulation);
  await Promise.all([loadGameWords(...games), hasSimulation && loadWholeEngine()]);
}

export const loadAllGames = () => loadGames(...allGames().map(({ game }) => game));

/** Reads one of our links as `openLink` does, and loads the games of its boards. @param {string} text */
export async function loadLink(text) {
  let link = openLink(text);
  const cause = link.ok ? null : link.error.cause;
  if (cause?.code === "linkPuzzle" && cause.error.code === "notLoaded") {
    await loadWholeEngine();
    link = openLink(text);
  }
  if (link.ok) {
    const { scene, set } = link.value;
    await loadGames(...(set?.boards ?? [scene]).map(({ puzzle }) => gameOf(puzzle)));
  }
  return link;
}
