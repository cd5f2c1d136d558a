// The part of Share that writes other simulators' links.

import { copyButton, row, soft } from "../app/controls.js";
import { jobResult } from "../app/job.js";
import { errorWords } from "../locales/words.js";
import { say } from "./words.js";

/** @import { Result, Scene } from "../engine/engine.js" */

/** A worker writes them beforehand, since Safari copies only within the click. @param {Scene} scene */
export const puyoSiteLinks = (scene) => jobResult((remote) => remote.call("puyoSiteLinks", scene), linkButtons);

/** @param {[site: string, link: Result<string>][]} links */
function linkButtons(links) {
  const buttons = [];
  /** Sites that are refused for the same reason share a sentence. @type {Map<string, string[]>} */
  const refusals = new Map();
  for (const [site, link] of links) {
    if (link.ok) {
      buttons.push(copyButton(say.siteLink(site), () => link.value, { class: "small" }));
    } else {
      const reason = errorWords.problem(link.error);
      refusals.set(reason, [...(refusals.get(reason) ?? []), site]);
    }
  }
  const sentences = [...refusals].map(([reason, sites]) => soft(say.noSiteLink(sites, reason)));
  return [row(...buttons), ...sentences];
}
