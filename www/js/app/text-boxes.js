// The boxes that text is typed in.

import { h } from "./dom.js";
import { update } from "./state.js";

/** @import { Attributes } from "./dom.js" */

/**
 * The attributes that tie a box to a text, in both directions.
 * @type {(text: () => string, change: (typed: string) => unknown) => Attributes}
 */
export const boundTo = (text, change) => ({
  value: text,
  oninput({ target }) {
    change(/** @type {HTMLInputElement} */ (target).value);
    update();
  },
});

/** For a board or a program, which the browser must not wrap or correct. @param {Attributes} attributes */
export const codeArea = (attributes) =>
  h("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", ...attributes });
