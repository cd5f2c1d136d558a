// What the games of colour groups share.

export const groups = {
  rules: (/** @type {number | string} */ pop) => [
    `Groups of ${pop} or more cells of one colour, joined by edges, all pop together. Then everything falls, and it repeats until nothing pops.`,
  ],
  headline: (/** @type {number | null} */ rounds) => (rounds === 1 ? "round pops" : "rounds pop"),
};
