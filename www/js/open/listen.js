// Text pasted and files dropped anywhere on the page. The code that opens them loads with the first one.

import { isTyping } from "../app/focus.js";
import { loadFeature } from "../app/load-feature.js";
import { visit } from "../app/visit.js";

/** A box keeps a paste that it can hold, and any other goes to the page. @type {(event: Event, text: string) => boolean} */
function isForBox(event, text) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (!isTyping(event) || box.readOnly) return false;
  if (box.type === "number") return /^\d+$/.test(text.trim());
  return box.type !== "search" || !/\n|:\/\/|\bcf\d/.test(text.trim());
}

export function listenForInput() {
  addEventListener("paste", async (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || visit.isEmbedded || isForBox(event, text)) return;
    event.preventDefault();
    const { takePaste } = await loadFeature(import("./paste.js"));
    await takePaste(text);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (visit.isEmbedded) return;
    const { takeFiles } = await loadFeature(import("./paste.js"));
    await takeFiles(files);
  });
}
