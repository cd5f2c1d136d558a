// What the page and its workers agree on about text.

/** Longer text would not fit the browser's storage, and makes a text box crawl. */
export const LONGEST_KEPT_TEXT = 1_000_000;

/** Editors on Windows leave a byte order mark and CRLF, and blogs leave no-break spaces. @param {string} text */
export const plainText = (text) =>
  text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");

/** A fragment of one of our links, unless it is a Markdown label, which may show the link shortened. */
const OWN_LINK = /(?<=^|\W|%23)cf\d(?!\w*[.…]*\]\()[0-9A-Za-z]{12,}/g;

/** @type {(text: string) => string[]} The different fragments of our links in a text. */
export const ownLinksIn = (text) => [...new Set(text.match(OWN_LINK))];

/** The line at fault says nothing about a link. */
export const isAboutLink = (/** @type {{ code: string }} */ { code }) => code === "badLink" || code === "badImport";
