// The dialog that makes a link of a pass.

import { changing, checkbox, field, message, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { complain } from "../app/notices.js";
import { update } from "../app/state.js";
import { linkTo, visit } from "../app/visit.js";
import { examples, unwrap, writeLink } from "../engine/engine.js";
import { gameOf } from "../engine/puzzle.js";
import { LANGUAGE_NAMES } from "../judge/programs/languages.js";
import { dateOf, passToSend } from "../judge/programs/pane.js";
import { titleOf } from "../locales/titles.js";
import { linkBox } from "../share/link-box.js";
import { LONGEST_SENDER, viewOfPass } from "./pass.js";
import { say } from "./words.js";

const choice = { sender: "", includesCode: false };
/** Empty while it is being made, so that a link with code is never on offer once the box is unticked. */
let link = "";
let isTooLarge = false;
let linksBegun = 0;

export const title = () => say.send.title;

/** Code is only ever sent on purpose, so the box starts unticked each time. */
export const ready = () => choose({ includesCode: false });

/** @param {Partial<typeof choice>} changes */
async function choose(changes) {
  Object.assign(choice, changes);
  const mine = ++linksBegun;
  link = "";
  update();
  if (!passToSend) return;
  const { problem, language, judged, source } = passToSend;
  const sender = choice.sender.trim();
  const view = await viewOfPass({ sender, language, judged, source: choice.includesCode ? source : "" });
  if (mine !== linksBegun) return;
  // The board on show may be the user's own, or a challenge, so the link has an example in its place.
  const [{ puzzle }] = examples().filter((example) => gameOf(example.puzzle) === problem);
  isTooLarge = view === null;
  if (view) link = linkTo(unwrap(writeLink({ puzzle, moves: [], step: null, mode: "replay" }, view, null)));
  update();
}

export function content() {
  if (!passToSend) return [];
  const { language, judged } = passToSend;
  /** @type {HTMLInputElement} */
  const name = h("input", {
    value: choice.sender,
    maxlength: LONGEST_SENDER,
    autocomplete: "name",
    oninput: () => choose({ sender: name.value }).catch(complain),
  });
  return [
    h("p", {}, [titleOf(gameOf(visit.puzzle)), LANGUAGE_NAMES[language], dateOf(judged)].join(" · ")),
    field(say.send.sender, name),
    checkbox(
      say.send.includeCode,
      () => choice.includesCode,
      (includesCode) => choose({ includesCode }),
    ),
    soft(() => (choice.includesCode ? say.send.withCode : say.send.withoutCode)),
    changing(
      () => [isTooLarge],
      () => (isTooLarge ? [message("bad", say.send.tooLarge)] : linkBox(() => link)),
    ),
  ];
}
