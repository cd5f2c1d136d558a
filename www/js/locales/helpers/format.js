// Helpers and types for the word tables.

/**
 * A feature's English words. A function's parameters are numbers unless they are given another type.
 * @typedef {{ [key: string]: string | ((...numbers: number[]) => string) | Table | object }} Table
 */

export const place = (/** @type {{ row: number, col: number }} */ { row, col }) => `[${row}][${col}]`;

/** @type {(count: number, noun: string) => string} In English. */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} In English: with a capital and a full stop. */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @type {(items: (number | string)[], separator: string) => string} The start of a list, short enough for a phone. */
export const abridged = (items, separator) => (items.length > 8 ? [...items.slice(0, 8), "…"] : items).join(separator);

export const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** To two figures, since a browser's timings are no better. */
export const seconds = (/** @type {number} */ ms) => Number((Math.max(ms, 1) / 1000).toPrecision(2));

export const fileSize = (/** @type {number} */ bytes) =>
  bytes < 995e3 ? `${Math.max(10, Math.round(bytes / 1e4) * 10)} kB` : `${Number((bytes / 1e6).toPrecision(2))} MB`;

/**
 * Fills the blanks of a sentence as the engine's `say!` does. src/core/sentence.rs describes them.
 * @type {(template: string, values: object) => string}
 */
export function fill(template, values) {
  return template.replace(/\{(\w+)([?:]?)([^}]*)\}/g, (_, name, sign, choices) => {
    const value = `${Reflect.get(values, name)}`;
    if (!sign) return value;
    const index = sign === "?" ? Number(value !== "1") : Number(value);
    return choices.split("|")[index];
  });
}

/** As year-month-day, which is how Swedish dates are written. */
export const today = () => new Date().toLocaleDateString("sv");
