// The words that the games of colour groups share. The Korean is model-written.

/** @typedef {Pick<import("./types.js").GameWords, "rules" | "now"> & { rule: (pop: number) => string }} GroupWords */

/** @type {GroupWords} */
export const en = {
  rules: (pop) => [
    `Groups of ${pop} or more cells of one colour, joined by edges, all pop together. Then everything falls, and it repeats until nothing pops.`,
  ],
  rule: (pop) => `${pop} or more touching cells of one colour pop, the rest fall, and it repeats.`,
  now: ({ chain }) => `${chain} ${chain === 1 ? "round" : "rounds"} of popping`,
};

/** @type {GroupWords} */
export const ko = {
  rules: (pop) => [
    `같은 색이 상하좌우로 ${pop}개 이상 연결된 그룹은 모두 동시에 터집니다. 남은 칸은 아래로 떨어지고, 더 터질 그룹이 없을 때까지 반복합니다.`,
  ],
  rule: (pop) => `같은 색이 ${pop}개 이상 연결되면 터지고, 나머지는 떨어집니다. 이 과정을 반복합니다.`,
  now: ({ chain }) => `${chain}연쇄`,
};
