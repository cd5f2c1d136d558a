// The page as a player inside another page: what it is told, and what it tells. www/player.js is the other end.

import { effect, follow, whenChanged } from "../app/dom.js";
import { PARAMETERS } from "../app/embedding.js";
import { loadFeature } from "../app/load-feature.js";
import { loadLink } from "../app/load-games.js";
import { isWon } from "../app/results.js";
import { openLink, sceneOf } from "../app/session.js";
import { impose } from "../app/settings.js";
import { state } from "../app/state.js";
import * as timeline from "../app/timeline.js";
import { isHeldBack, isInGame, lineOnShow, visit } from "../app/visit.js";
import { sentenceAt } from "../board/caption.js";

/** @import { Link, ReadOptions } from "../engine/engine.js" */
/** @typedef {Record<string, unknown>} Detail */

/** Nothing in a message is secret, so any host may hear it. @type {(type: string, detail?: object) => void} */
export const tellHost = (type, detail = {}) => parent.postMessage({ chainfall: 1, type, detail }, "*");

/** @type {(command: string, run: (detail: Detail) => unknown) => void} */
function onCommand(command, run) {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.chainfall === 1 && data.command === command) run(data.detail ?? {});
  });
}

/** Asks the host for a link or judge text, and opens it. */
export async function openGivenText() {
  /** @type {Promise<Detail>} */
  const given = new Promise((resolve) => onCommand("open", resolve));
  tellHost("waiting");
  const { text, game, isChallenge } = await given;
  const own = await loadLink(`${text}`);
  const link = own.ok ? own.value : await linkOfText(`${text}`, /** @type {ReadOptions} */ ({ game }));
  openLink(isChallenge ? asChallenge(link) : link, null);
}

/** @type {(link: Link) => Link} */
const asChallenge = ({ scene, set }) => ({
  scene: sceneOf(scene.puzzle, "challenge"),
  view: null,
  set: set && { ...set, isChallenge: true },
});

/** @type {(text: string, options: ReadOptions) => Promise<Link>} Several cases become a set. */
async function linkOfText(text, options) {
  const [{ openSource }, { setOfCases }] = await loadFeature(
    Promise.all([import("../app/source.js"), import("../sets/edit.js")]),
  );
  const reading = await openSource(text, options);
  if (!reading) throw new Error("cancelled");
  return { scene: reading.first, view: null, set: await setOfCases() };
}

/** A challenge is not played for its reader. */
const isReplay = () => !isHeldBack() && !isInGame();

/** @type {Record<string, (detail: Detail) => unknown>} */
const CONTROLS = {
  play: () => state.isPlaying || timeline.togglePlaying(),
  pause: timeline.pause,
  next: timeline.stepForward,
  previous: timeline.stepBack,
  goTo: ({ step }) => Number.isInteger(step) && timeline.goTo(Number(step)),
};

export function answerHost() {
  for (const [command, run] of Object.entries(CONTROLS)) onCommand(command, (detail) => isReplay() && run(detail));
  onCommand("look", impose);

  let isReady = false;
  effect(() => {
    // A board that is given with no moves has its steps once a line has been found.
    const awaitsLine = state.searching && lineOnShow().length === 0 && !isInGame();
    if (isReady || awaitsLine) return;
    isReady = true;
    tellHost("ready", stepOnShow());
    if (PARAMETERS.has("autoplay") && !timeline.reducedMotion.matches) playOnceInSight();
  });
  whenChanged(
    () => [state.replay, timeline.place()],
    () => isReady && tellHost("step", stepOnShow()),
  );
  follow(isWon, (isSolved) => isSolved && tellHost("solved", { moves: visit.path }));
}

function playOnceInSight() {
  /** @type {IntersectionObserverCallback} */
  const onChange = (entries, observer) => {
    if (!entries.at(-1)?.isIntersecting) return;
    observer.disconnect();
    if (isReplay() && !visit.view) CONTROLS.play({});
  };
  new IntersectionObserver(onChange, { threshold: 0.5 }).observe(document.body);
}

const stepOnShow = () => ({
  step: state.cursor,
  lastStep: timeline.lastIndex(),
  isAtEnd: timeline.isAtEnd(),
  sentence: sentenceAt(timeline.place()),
});
