// The words of Friends 4 Block. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: [
    "Count the blocks that are removed:",
    "every 2×2 square of one letter is removed, the rest fall, and it repeats.",
  ],
  rules: [
    "Every 2 × 2 square of one letter is removed, all at once. Squares may overlap. Then everything falls, and it repeats until there is no square.",
  ],
  cell: "{text}",
  count: "{gone} {gone?block|blocks} removed",
  answer: "{value?block is|blocks are} removed",
  steps: {
    squares: "Round {round}: {count} {count?square|squares} of {letters}.",
    overlap: "They overlap, so that is {cells} cells, not {apart}.",
  },
  whyGone: "in a 2 × 2 square of one letter",
  examples: {
    "friends-first": ["Three rounds", "Each fall closes up the next square."],
    "friends-overlap": ["Shared cells", "Squares overlap, and a shared cell counts once."],
    "friends-ring": ["A ring is no square", "However large a group is, only its 2 × 2 squares are removed."],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "블록은 모두 몇 개 지워질까요?",
    "같은 블록이 2 × 2로 모이면 지워지고, 남은 블록은 떨어집니다. 이 과정을 반복합니다.",
  ],
  rules: [
    "같은 블록이 2 × 2로 모이면 모두 동시에 지워집니다. 정사각형은 서로 겹칠 수 있습니다. 남은 블록은 아래로 떨어지고, 더 지울 블록이 없을 때까지 반복합니다.",
  ],
  cell: "{text}",
  count: "지운 블록 {gone}개",
  answer: "지워지는 블록 수",
  steps: {
    squares: "{round}연쇄: 2 × 2 정사각형이 {count}개 있습니다({letters}).",
    overlap: "서로 겹치므로 {apart}칸이 아니라 {cells}칸입니다.",
  },
  whyGone: "같은 블록이 2 × 2로 모여",
  examples: {
    "friends-first": ["3연쇄", "블록이 떨어질 때마다 새 정사각형이 생깁니다."],
    "friends-overlap": ["겹치는 블록", "정사각형이 겹쳐도 같은 블록은 한 번만 셉니다."],
    "friends-ring": ["고리 모양", "같은 블록이 아무리 많이 이어져도 2 × 2로 모인 곳만 지워집니다."],
  },
};
