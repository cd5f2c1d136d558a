// Loading a feature on demand, with all that a first picture does without.

import { loadOnce, loadPart } from "../engine/engine.js";
import { cascadeGames } from "../engine/puzzle.js";
import { loadGameWords } from "../locales/games.js";
import { h } from "./dom.js";
import { loadErrorWords } from "./notices.js";

/** main.js copies ../features.js into this, so that a feature can be loaded from below without being imported. */
export const features = /** @type {Features} */ ({});

const STYLES = new URL("../../css/features.css", import.meta.url);

export const loadStyles = loadOnce(() => {
  const link = h("link", { rel: "stylesheet", href: STYLES.href });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
});

/**
 * Waits for a feature's module and styles. It may open any of the cascade games and explain any error, so those words load too.
 * @type {<T>(importing: Promise<T>) => Promise<T>}
 */
export async function loadFeature(importing) {
  await Promise.all([loadPart(importing), loadErrorWords(), loadGameWords(...cascadeGames()), loadStyles()]);
  return importing;
}

/** The module that opens and deletes the user's own problems. */
export const loadOwnProblems = () => loadFeature(features.ownProblems());

/** The module that opens a paste or a file, and its cases. */
export const loadSourceModule = () => loadFeature(import("./source.js"));
