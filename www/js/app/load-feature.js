// Loading a feature on demand, with all that a first picture does without.

import { loadPart } from "../engine/engine.js";
import { cascadeGames } from "../engine/puzzle.js";
import { loadErrorWords, loadGameWords } from "../locales/words.js";
import { h } from "./dom.js";

/** main.js copies ../features.js into this, so that a feature can be loaded from below without being imported. */
export const features = /** @type {Features} */ ({});

const STYLES = new URL("../../css/features.css", import.meta.url);

/** @type {Promise<unknown> | null} */
let loadingStyles = null;

function loadStyles() {
  loadingStyles ??= new Promise((onload, reject) => {
    function onerror() {
      loadingStyles = null;
      reject();
    }
    document.head.append(h("link", { rel: "stylesheet", href: STYLES.href, onload, onerror }));
  });
  return loadPart(loadingStyles);
}

/**
 * Waits for a feature's module and styles. It may open any of the cascade games and explain any error, so those words load too.
 * @template T
 * @param {Promise<T>} importing
 */
export async function loadFeature(importing) {
  const [module] = await Promise.all([
    loadPart(importing),
    loadErrorWords(),
    loadGameWords(...cascadeGames()),
    loadStyles(),
  ]);
  return module;
}

/** The user's own problems. */
export const anotherProblem = () => loadFeature(features.anotherProblem());
