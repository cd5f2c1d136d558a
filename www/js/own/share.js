// The Share dialog of the user's own problem: a link, and a file.

import { button, checkbox, download, message, row, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { update } from "../app/state.js";
import { linkTo, visit } from "../app/visit.js";
import { linkBox } from "../share/link-box.js";
import { NO_CODE, writeFile, writeFragment } from "./format.js";
import { isGiven } from "./given.js";
import { contentOf } from "./store.js";
import { say } from "./words.js";

let includesRight = false;
/** Empty while it is being made, and null if the problem is too large for one. @type {string | null} */
let link = "";

const whole = () => contentOf(visit.problem?.id ?? "");
const shared = () => (includesRight ? whole() : { ...whole(), right: NO_CODE });

export const title = () => say.share.title;

/** A solution is only ever sent on purpose, so the box starts unticked each time. */
export const ready = () => choose(false);

/** A browser only allows a copy during the click, so the link is made beforehand. @param {boolean} wanted */
async function choose(wanted) {
  includesRight = wanted;
  link = "";
  update();
  const fragment = await writeFragment(shared());
  if (includesRight === wanted) link = fragment && linkTo(fragment);
  update();
}

function saveFile() {
  const name = whole().title.trim() || "problem";
  download(`${name}.chainfall.json`, new Blob([writeFile(shared())], { type: "application/json" }));
}

export function content() {
  return [
    soft(say.share.holds),
    isGiven(whole().right) && checkbox(say.share.includeRight, () => includesRight, choose),
    h("div", { class: "stack", hidden: () => link === null }, ...linkBox(() => link ?? "")),
    h("div", { hidden: () => link !== null }, message("warn", say.share.tooLarge)),
    row(button(say.share.saveFile, saveFile, { class: "small" })),
  ];
}
