// The words of Brick Breaker. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: [
    "Drop {number} {number?marble|marbles} to leave the fewest bricks:",
    "each breaks the top brick of a column, and a brick marked n blasts n\u00a0−\u00a01 cells in all four directions.",
  ],
  rules: [
    "A marble dropped in a column breaks its top brick. A brick marked n breaks everything within n − 1 cells up, down, left and right, across gaps.",
    "Those bricks blast in turn, before anything moves. Then everything falls.",
  ],
  cell: "brick {text}",
  count: "{left} {left?brick|bricks} left",
  answer: "{value?brick|bricks} left",
  steps: { start: "The board starts with {count} {count?brick|bricks}." },
  examples: {
    "bricks-first": ["Three marbles", "Each blast sets off the next."],
    "bricks-greedy": ["Greedy fails", "The shot that breaks the most now is not the one that leaves the fewest."],
    "bricks-gap": ["Across the gap", "A blast does not stop at an empty cell."],
    "bricks-fuse": ["The long fuse", "One marble, and wave after wave before anything falls."],
    "bricks-early": ["Shots to spare", "The board is clear before the shots run out. Many programs miss this case."],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "구슬 {number}개로 벽돌을 최대한 많이 깨세요.",
    "구슬은 맨 위 벽돌을 깨고, n이 적힌 벽돌은 상하좌우 n\u00a0−\u00a01칸을 함께 깹니다.",
  ],
  rules: [
    "구슬을 떨어뜨리면 그 열의 맨 위 벽돌이 깨집니다. n이 적힌 벽돌이 깨지면 상하좌우 n − 1칸 안의 벽돌도 모두 깨집니다. 빈칸이 있어도 막히지 않습니다.",
    "깨진 벽돌은 연쇄적으로 터지고, 폭발이 모두 끝나면 남은 벽돌이 아래로 떨어집니다.",
  ],
  cell: "벽돌 {text}",
  count: "남은 벽돌 {left}개",
  answer: "남는 벽돌 수",
  steps: { start: "처음에는 벽돌이 {count}개 있습니다." },
  examples: {
    "bricks-first": ["구슬 세 개", "폭발이 연쇄적으로 이어집니다."],
    "bricks-greedy": ["그리디의 반례", "당장 가장 많이 깨지는 열을 고르면 최적해를 놓칩니다."],
    "bricks-gap": ["빈칸 너머로", "폭발은 빈칸에서 멈추지 않습니다."],
    "bricks-fuse": ["긴 도화선", "구슬 하나로 폭발이 길게 이어진 뒤에야 벽돌이 떨어집니다."],
    "bricks-early": ["구슬이 남는 경우", "구슬을 다 쓰기 전에 벽돌이 모두 깨집니다. 놓치기 쉬운 케이스입니다."],
  },
};
