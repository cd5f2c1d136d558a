// Amounts that both languages write alike.

export const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** To two figures, since a browser's timings are no better. */
export const seconds = (/** @type {number} */ ms) => Number((Math.max(ms, 1) / 1000).toPrecision(2));
