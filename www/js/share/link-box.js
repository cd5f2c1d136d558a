// A link to copy, with what may keep it from reaching its receiver.

import { changing, copyButton, message, row } from "../app/controls.js";
import { h, whenChanged } from "../app/dom.js";
import { update } from "../app/state.js";
import { LONGEST_CHAT_LINK, linkTo } from "../app/visit.js";
import { say } from "./words.js";

/** @typedef {() => string | null} Link Empty while it is being made, and null if its content is too large. */

/** Names and addresses that other people cannot reach. */
const LOCAL_HOST =
  /^(localhost|.*\.(localhost|local|lan|internal)|[^.]+|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/**
 * A browser allows a copy only during the click, so a link is made beforehand, whenever one of the keys changes.
 * The old link is withdrawn at once, since it may hold code that the user no longer wants to send.
 * @param {() => unknown[]} keys
 * @param {() => string | null | Promise<string | null>} makeFragment
 * @returns {Link}
 */
export function preparedLink(keys, makeFragment) {
  /** @type {string | null} */
  let link = "";
  let attempts = 0;
  whenChanged(keys, async () => {
    const attempt = ++attempts;
    link = "";
    const fragment = await makeFragment();
    if (attempt === attempts) link = fragment && linkTo(fragment);
    update();
  });
  return () => link;
}

/** @type {(link: Link, tooLarge?: string) => import("../app/dom.js").Child[]} */
export function linkBox(link, tooLarge) {
  const text = () => link() ?? "";
  /** @type {HTMLInputElement} */
  const box = h("input", {
    readonly: true,
    class: "field",
    "aria-label": say.link,
    value: text,
    onfocus: () => box.select(),
  });
  const copy = copyButton(say.copyLink, text, { class: "primary", autofocus: true, usable: () => text() !== "" });
  function warning() {
    if (link() === null) return message("bad", tooLarge);
    return text().length > LONGEST_CHAT_LINK && message("warn", say.tooLong(text().length, LONGEST_CHAT_LINK));
  }
  return [
    row(box, copy),
    LOCAL_HOST.test(location.hostname) && message("warn", say.local),
    changing(() => [link()], warning),
  ];
}
