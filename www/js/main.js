// Starts the page.

import { followAddress } from "./app/address.js";
import { guardDoubleClicks } from "./app/clicks.js";
import { message } from "./app/controls.js";
import { refresh } from "./app/dom.js";
import { IS_PLAYER } from "./app/embedding.js";
import { features } from "./app/load-feature.js";
import { complain, explain, isReplaced, loadErrorWords } from "./app/notices.js";
import { loadSettings, savesData } from "./app/settings.js";
import { onUpdate } from "./app/state.js";
import { visit } from "./app/visit.js";
import { nameOfMode } from "./board/mode.js";
import { loadEngine, loadPart } from "./engine/engine.js";
import { FEATURES } from "./features.js";
import { FIRST_TABS, loadTab } from "./frame/modes.js";
import { buildPage } from "./frame/frame.js";
import { listenForKeys } from "./frame/keys.js";
import { words } from "./locales/words.js";
import { listenForInput } from "./open/listen.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** A visit's own downloads go first. */
const OFFLINE_AFTER_MS = 3000;

const guest = () => loadPart(FEATURES.player());

/** Only a release has a service worker. If it cannot be had, the page works as long as the network does. */
async function keepOffline() {
  const { release } = document.documentElement.dataset;
  if (!release || savesData()) return;
  const registration = await navigator.serviceWorker?.register("./offline.js").catch(() => null);
  // A message would keep a worker that is being replaced awake, and its successor waiting.
  if (!registration?.installing && !registration?.waiting) registration?.active?.postMessage(release);
}

async function start() {
  // The settings come first, so that a failure to load the engine is told in the right language.
  const [engine] = await Promise.allSettled([loadEngine(), loadSettings()]);
  if (!words.language) throw new Error("no words loaded");
  if (engine.status === "rejected") throw engine.reason;
  Object.assign(features, FEATURES);
  await followAddress();
  // A link's first picture has a tight size budget, so it gets only its own tab.
  await Promise.all((visit.isHome ? FIRST_TABS : [nameOfMode()]).map(loadTab)).catch(complain);
  buildPage(root);
  onUpdate(refresh);
  listenForKeys();
  guardDoubleClicks();
  listenForInput();
  if (IS_PLAYER) (await guest()).answerHost();
  if (!visit.isEmbedded) setTimeout(keepOffline, OFFLINE_AFTER_MS);
  addEventListener("unhandledrejection", ({ reason }) => complain(reason));
  addEventListener("error", ({ error }) => error && complain(error));
}

start().catch(async (error) => {
  // The browser may have cached the page, but not all the files of its release.
  if (await isReplaced()) return location.reload();
  if (!words.language) {
    // With no word table at all, index.html's own message shows.
    document.documentElement.dataset.failed = "scripts";
    return;
  }
  await loadErrorWords().catch(() => {});
  root.querySelector(".boot")?.append(message("bad", explain(error)));
  if (IS_PLAYER) (await guest()).tellHost("error", { message: explain(error) });
});
