// Starts the page.

import { loadEngine } from "./engine/engine.js";
import { currentMode } from "./modes/tabs.js";
import { followAddress } from "./state/address.js";
import { complain, explain } from "./state/notices.js";
import { loadSettings } from "./state/settings.js";
import { onUpdate, state } from "./state/state.js";
import { visit } from "./state/visit.js";
import { app } from "./ui/app.js";
import { guardDoubleClicks } from "./ui/clicks.js";
import { message } from "./ui/controls.js";
import { refresh, region } from "./ui/dom.js";
import { isTyping, listenForKeys } from "./ui/keys.js";
import { loadWithWords, words } from "./wording/words.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

async function start() {
  // The settings come first, so that a failure to load the engine is told in the right language.
  const [engine] = await Promise.allSettled([loadEngine(), loadSettings()]);
  if (!words) return void (document.documentElement.dataset.failed = "scripts");
  if (engine.status === "rejected") throw engine.reason;
  await followAddress();
  region(root, () => [words, visit.isEmbedded], app);
  onUpdate(refresh);
  listenForKeys(currentMode);
  guardDoubleClicks();
  listenForInput();
  addEventListener("unhandledrejection", ({ reason }) => complain(reason));
  addEventListener("error", ({ error }) => error && complain(error));
}

/** Text pasted and files dropped anywhere on the page are opened. */
function listenForInput() {
  const intake = () => loadWithWords(import("./state/intake.js"));
  const isWelcome = () => !visit.isEmbedded && (state.dialog === null || state.dialog === "open");
  addEventListener("paste", async (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && isWelcome() && !isTyping(event)) (await intake()).takeText(text);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (isWelcome()) await (await intake()).takeFile(file);
  });
}

start().catch((error) => root.querySelector(".boot")?.append(message("bad", explain(error, words))));
