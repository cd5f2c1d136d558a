// The words of Cheese. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "cheese-corner", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the hours until the cheese is gone, and the cells that melt last:",
    "each hour, all cheese that touches the outside air melts.",
  ],
  cells: { 1: "cheese" },
  round: "Hour",
  count: "{count} {count?hour has|hours have} passed",
  answer: "hours to melt, and cells in the last hour",
  examples: {
    "cheese-hole": ["A hole", "A hole melts nothing until the outside air breaks into it."],
    "cheese-corner": ["A corner", "Air does not pass diagonally."],
    "cheese-one-hour": ["One hour", "The second number is then all the cheese that there was."],
  },
  statement: {
    rules: [
      "A tray has N rows and M columns. A cell is empty or holds cheese, and the border is empty. The outside air is every empty cell that is joined to the border through empty cells that share edges. Other empty cells are holes.",
      "Each hour, all cheese that shares an edge with the outside air melts at the same moment. A hole that this opens is outside air from the next hour. Find how many hours pass until all the cheese is gone, and how many cells of cheese the last hour starts with.",
    ],
    input: ["The first line is “N M”. N rows of M numbers follow. A 1 is cheese, and 0 is empty."],
    output: ["Print the number of hours on one line, and the number of cells on the next."],
    limits: ["3 ≤ N, M ≤ 100", "There is no cheese on the border.", "There is at least one cell of cheese."],
    approach: [
      "Each hour, search from a corner through empty cells only, and collect the cheese that the search touches. Melt it after the search, and remember how much it was. That is at most 50 searches of 10,000 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: ["치즈가 다 녹는 시간과 마지막에 녹는 칸 수를 구하세요.", "한 시간마다 바깥 공기에 닿은 치즈가 녹습니다."],
  cells: { 1: "치즈" },
  round: "시간",
  count: "{count}시간 경과",
  answer: "다 녹는 시간, 마지막에 녹는 칸 수",
  examples: {
    "cheese-hole": ["구멍", "바깥 공기와 이어지기 전까지 구멍은 치즈를 녹이지 않습니다."],
    "cheese-corner": ["대각선", "공기는 대각선으로 통하지 않습니다."],
    "cheese-one-hour": ["한 시간 만에", "이때 둘째 줄의 답은 처음 치즈의 칸 수입니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 판의 각 칸은 비어 있거나 치즈가 있고, 가장자리는 비어 있습니다. 가장자리에서 상하좌우의 빈칸만 지나 닿을 수 있는 빈칸이 바깥 공기이고, 나머지 빈칸은 구멍입니다.",
      "한 시간마다 바깥 공기와 맞닿은 치즈가 모두 동시에 녹습니다. 이때 열린 구멍은 다음 시간부터 바깥 공기가 됩니다. 치즈가 모두 녹는 데 걸리는 시간과, 모두 녹기 한 시간 전에 남아 있는 치즈의 칸 수를 구하세요.",
    ],
    input: ["첫째 줄에 N과 M이 주어집니다. 다음 N개의 줄에는 숫자가 M개씩 주어집니다. 1은 치즈, 0은 빈칸입니다."],
    output: ["첫째 줄에 모두 녹는 데 걸리는 시간을, 둘째 줄에 마지막에 녹는 치즈의 칸 수를 출력합니다."],
    limits: ["3 ≤ N, M ≤ 100", "가장자리에는 치즈가 없습니다.", "치즈는 한 칸 이상 있습니다."],
    approach: [
      "한 시간마다 구석에서 빈칸만 따라 BFS를 돌리며 만나는 치즈를 모읍니다. 탐색이 끝난 뒤에 녹이고 그 개수를 기억해 둡니다. 1만 칸짜리 BFS를 최대 50번 합니다.",
    ],
  },
  sentences: {
    border: "가장자리에는 치즈가 있을 수 없습니다.",
    noCheese: "치즈가 한 칸 이상 있어야 합니다.",
    airAndHoles: "{hour}시간째: 표시한 치즈가 바깥 공기에 닿습니다. 구멍에는 바깥 공기가 닿지 않습니다.",
    air: "{hour}시간째: 표시한 치즈가 바깥 공기에 닿습니다.",
    melt: "{count}칸이 한꺼번에 녹고 {left}칸이 남습니다.",
    gone: "{hour}시간 만에 모두 녹았습니다. 한 시간 전에는 {count}칸이 남아 있었습니다.",
    isAir: "가장자리까지 빈칸으로 이어진 바깥 공기입니다.",
    isHole: "바깥 공기가 닿지 않는 구멍이라서 치즈를 녹이지 않습니다.",
    covered: "바깥 공기에 닿은 면이 없어서 이번 시간에는 녹지 않습니다.",
    exposed: "{count}개 면이 바깥 공기에 닿아서 이번 시간에 녹습니다.",
  },
};
