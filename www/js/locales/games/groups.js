// The words that the games of colour groups share. The Korean is model-written.

/** @typedef {Pick<import("./types.js").GameWords, "rules" | "now"> & { rule: (pop: number) => string }} GroupWords */

/** @type {GroupWords} */
export const en = {
  rules: (pop) => [
    `Groups of ${pop} or more cells of one colour, joined by edges, all pop together. Then everything falls, and it repeats until nothing pops.`,
  ],
  rule: (pop) => `${pop} or more touching cells of one colour pop, the rest fall, and it repeats.`,
  now: ({ chain }) => [chain, chain === 1 ? "round of popping" : "rounds of popping"],
};

/** @type {GroupWords} */
export const ko = {
  rules: (pop) => [
    `같은 색이 상하좌우로 ${pop}개 이상 이어진 덩어리는 모두 동시에 터집니다. 그 뒤에 모두 떨어지고, 더 터지지 않을 때까지 반복합니다.`,
  ],
  rule: (pop) => `같은 색이 ${pop}개 이상 이어지면 터지고, 남은 칸이 떨어지기를 반복합니다.`,
  now: ({ chain }) => [chain, "연쇄"],
};
