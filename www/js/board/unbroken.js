// A browser would end a line in the middle of a cell's place, such as [2][3].

import { h } from "../app/dom.js";

const PLACE = /(\[\d+\]\[\d+\])/;

/** A sentence whose places each stay on one line. @param {string} sentence */
export function unbroken(sentence) {
  const parts = sentence.split(PLACE).map((part) => (PLACE.test(part) ? h("span", { class: "place" }, part) : part));
  return h("span", {}, ...parts);
}
