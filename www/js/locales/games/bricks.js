// The words of Brick Breaker. The Korean is model-written.

import { counted } from "../helpers/format.js";

/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./bricks-details.js");

/** @type {GameWords} */
export const en = {
  cell: (value) => `brick ${value}`,
  task: (shots) => [
    `Drop ${counted(shots, "marble")} to leave the fewest bricks:`,
    "each breaks the top brick of a column, and a brick marked n blasts n − 1 cells in all four directions.",
  ],
  now: ({ left }) => [left, left === 1 ? "brick left" : "bricks left"],
  headline: (left) => (left === 1 ? "brick left" : "bricks left"),
  start: (count) => `The board starts with ${counted(count, "brick")}.`,
  rules: () => [
    "A marble dropped in a column breaks its top brick. A brick marked n breaks everything within n − 1 cells up, down, left and right, across gaps.",
    "Those bricks blast in turn, before anything moves. Then everything falls.",
  ],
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
  cell: (value) => `벽돌 ${value}`,
  task: (shots) => [
    `구슬 ${shots}개로 벽돌을 최대한 많이 깨세요.`,
    "벽돌이 깨지면 상하좌우로 (적힌 수 − 1)칸 안의 벽돌도 함께 깨집니다.",
  ],
  now: ({ left }) => [left, "개 남음"],
  headline: () => "개가 남습니다",
  start: (count) => `벽돌 ${count.toLocaleString("ko")}개로 시작합니다.`,
  rules: () => [
    "구슬을 떨어뜨리면 그 열의 맨 위 벽돌이 깨집니다. 값이 v인 벽돌은 빈칸을 넘어 상하좌우 v − 1칸 안의 벽돌을 모두 깹니다.",
    "깨진 벽돌도 제자리에서 이어서 터지고, 그 뒤에 한꺼번에 떨어집니다.",
  ],
  examples: {
    "bricks-first": ["구슬 세 개", "폭발이 다음 폭발로 이어집니다."],
    "bricks-greedy": ["그리디의 함정", "지금 가장 많이 깨는 수가 가장 적게 남기는 수는 아닙니다."],
    "bricks-gap": ["빈칸 너머로", "폭발은 빈칸에서 멈추지 않습니다."],
    "bricks-fuse": ["긴 도화선", "구슬 하나로, 떨어지기 전까지 폭발이 계속 이어집니다."],
    "bricks-early": ["남는 구슬", "구슬을 다 쓰기 전에 보드가 빕니다. 많은 풀이가 이 답을 놓칩니다."],
  },
};
