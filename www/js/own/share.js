// The Share dialog of the user's own problem: a link, and a file.

import { checkbox, download, row, smallButton, soft } from "../app/controls.js";
import { visit } from "../app/visit.js";
import { hasSource } from "../judge/programs/current.js";
import { linkBox, preparedLink } from "../share/link-box.js";
import { NO_CODE, writeFile, writeFragment } from "./format.js";
import { contentOf } from "./store.js";
import { say } from "./words.js";

export const title = () => say.share.title;

export function content() {
  const whole = contentOf(visit.problem?.id ?? "");
  // A solution is only ever sent on purpose, so the box starts unticked each time.
  let isTicked = false;
  const includesRight = () => isTicked;
  const shared = () => (isTicked ? whole : { ...whole, right: NO_CODE });
  const link = preparedLink(
    () => [isTicked],
    () => writeFragment(shared()),
  );
  function saveFile() {
    const name = whole.title.trim() || "problem";
    download(`${name}.chainfall.json`, new Blob([writeFile(shared())], { type: "application/json" }));
  }
  return [
    soft(say.share.holds),
    hasSource(whole.right) && checkbox(say.share.includeRight, includesRight, (isOn) => (isTicked = isOn)),
    linkBox(link, say.share.tooLarge),
    row(smallButton(say.share.saveFile, saveFile)),
  ];
}
