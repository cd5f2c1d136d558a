// Debug: find where someone's own program goes wrong.

import { aboutCard } from "../ui/about.js";
import { stepsCard } from "../ui/steps.js";
import { loadStyles } from "../ui/styles.js";
import { codeCard } from "./debug-code.js";
import { manualCard } from "./debug-manual.js";
import { verdictCard } from "./debug-verdict.js";
import { watch } from "./watch.js";

/** @type {import("./mode.js").Mode} */
const debug = { ...watch, panel: () => [verdictCard(), codeCard(), manualCard(), aboutCard(), stepsCard()] };

/** The mode, once its style sheets have arrived. */
export async function styledDebug() {
  await Promise.all([loadStyles("debug"), loadStyles("lesson")]);
  return debug;
}
