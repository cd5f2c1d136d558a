// The dialog that makes a link of a pass.

import { checkbox, field, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { sceneOf } from "../app/session.js";
import { boundTo } from "../app/text-boxes.js";
import { visit } from "../app/visit.js";
import { unwrap, writeLink } from "../engine/engine.js";
import { examplesOf, gameOf } from "../engine/puzzle.js";
import { LANGUAGE_NAMES } from "../judge/programs/languages.js";
import { dateOf, passToSend } from "../judge/programs/pane.js";
import { titleOf } from "../locales/titles.js";
import { linkBox, preparedLink } from "../share/link-box.js";
import { LONGEST_SENDER, viewOfPass } from "./pass.js";
import { say } from "./words.js";

/** @import { Game } from "../engine/engine.js" */

let sender = "";

export const title = () => say.send.title;

export function content() {
  if (!passToSend) return [];
  const { problem, language, judged, source } = passToSend;
  // Code is only ever sent on purpose, so the box starts unticked each time.
  let includesCode = false;

  async function makeFragment() {
    const view = await viewOfPass({ sender: sender.trim(), language, judged, source: includesCode ? source : "" });
    // The board on show may be the user's own, or a challenge, so the link has an example in its place.
    const [{ puzzle }] = examplesOf(/** @type {Game} */ (problem));
    return view && unwrap(writeLink(sceneOf(puzzle, "replay"), view, null));
  }
  const rename = (/** @type {string} */ typed) => (sender = typed);
  const includeCode = (/** @type {boolean} */ isOn) => (includesCode = isOn);
  const link = preparedLink(() => [sender, includesCode], makeFragment);
  const name = h("input", { maxlength: LONGEST_SENDER, autocomplete: "name", ...boundTo(() => sender, rename) });
  return [
    h("p", {}, [titleOf(gameOf(visit.puzzle)), LANGUAGE_NAMES[language], dateOf(judged)].join(" · ")),
    field(say.send.sender, name),
    checkbox(say.send.includeCode, () => includesCode, includeCode),
    soft(() => (includesCode ? say.send.withCode : say.send.withoutCode)),
    linkBox(link, say.send.tooLarge),
  ];
}
