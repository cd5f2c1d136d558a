// Debug: find where someone's own program goes wrong.

import { loadPart } from "../engine/engine.js";
import { DEBUG_STYLES } from "../files.js";
import { aboutCard } from "../ui/about.js";
import { h } from "../ui/dom.js";
import { stepsCard } from "../ui/steps.js";
import { codeCard } from "./debug-code.js";
import { manualCard } from "./debug-manual.js";
import { verdictCard } from "./debug-verdict.js";
import { watch } from "./watch.js";

/** @type {import("./mode.js").Mode} */
const debug = { ...watch, panel: () => [verdictCard(), codeCard(), manualCard(), aboutCard(), stepsCard()] };

/** The mode, once its style sheet has arrived. */
export async function styledDebug() {
  const link = h("link", { rel: "stylesheet", href: DEBUG_STYLES.href });
  document.head.append(link);
  await loadPart(new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject })));
  return debug;
}
