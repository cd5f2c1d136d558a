// The words of Iceberg. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "iceberg-lake", steps: [1, 2, 6] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the years until the iceberg splits:",
    "each year, a cell of ice gets 1 lower for each of its sides that touches water.",
  ],
  cells: { 0: "water" },
  cell: "ice of height {value}",
  scale: "height of the ice",
  round: "Year",
  count: "{count} {count?year has|years have} passed",
  answer: "{value?year|years} until it splits (0 if it never does)",
  examples: {
    "iceberg-split": ["A split", "Pieces that meet only at a corner are separate."],
    "iceberg-lake": ["A lake", "Water that the ice encloses melts it too."],
    "iceberg-gone": ["No split", "The ice melts away in one piece, so the answer is 0."],
  },
  statement: {
    rules: [
      "A sea has N rows and M columns. A cell is water, or ice of some height. Cells of ice that are joined through shared edges form a piece, and the ice starts as one piece.",
      "Each year, all the ice melts at the same moment. A cell loses 1 of its height for each cell of water that shares an edge with it, even water that the ice encloses. A height stops at 0, and that cell is water from the next year. Find the first year that ends with two or more pieces.",
    ],
    input: ["The first line is “N M”. N rows of M heights follow. A 0 is water."],
    output: ["Print that year, counting from 1. If the ice melts away without ever splitting, print 0."],
    limits: [
      "3 ≤ N, M ≤ 300",
      "A height is 0 to 10.",
      "The border is all water.",
      "The ice is one piece of 1 to 10,000 cells.",
    ],
    approach: [
      "Keep a list of the cells of ice. Each year, count the water beside every one of them before lowering any. Then search from one cell that is left: if the search misses another, the ice has split. That is about 500 passes over at most 10,000 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: ["빙산은 몇 년 뒤에 분리될까요?", "해마다 각 칸의 높이가 바다에 닿은 면의 수만큼 줄어듭니다."],
  cells: { 0: "바다" },
  cell: "높이가 {value}인 빙산",
  scale: "빙산의 높이",
  round: "시간(년)",
  count: "{count}년 경과",
  answer: "분리되는 시간(년), 분리되지 않으면 0",
  examples: {
    "iceberg-split": ["분리되는 빙산", "대각선으로만 닿은 칸은 서로 다른 덩어리입니다."],
    "iceberg-lake": ["호수", "빙산에 둘러싸인 바다도 빙산을 녹입니다."],
    "iceberg-gone": ["분리되지 않는 빙산", "한 덩어리인 채로 다 녹으므로 정답은 0입니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 바다에 빙산이 있고, 빙산은 칸마다 높이가 있습니다. 상하좌우로 연결된 칸은 한 덩어리이며, 처음에는 빙산 전체가 한 덩어리입니다.",
      "해마다 모든 칸이 동시에 녹습니다. 각 칸의 높이는 상하좌우에 있는 바다 칸의 수만큼 줄어들고, 빙산에 둘러싸인 바다도 똑같이 셉니다. 높이는 0 아래로 내려가지 않으며, 0이 된 칸은 다음 해부터 바다가 됩니다. 빙산이 처음으로 두 덩어리 이상이 되는 것은 몇 년 뒤인지 구하세요.",
    ],
    input: ["첫째 줄에 N과 M이 주어집니다. 다음 N개의 줄에는 높이가 M개씩 주어집니다. 0은 바다입니다."],
    output: ["빙산이 분리될 때까지 걸리는 시간(년)을 출력합니다. 분리되지 않고 다 녹으면 0을 출력합니다."],
    limits: [
      "3 ≤ N, M ≤ 300",
      "높이는 0 이상 10 이하입니다.",
      "가장자리는 모두 바다입니다.",
      "빙산은 1칸 이상 10,000칸 이하의 한 덩어리입니다.",
    ],
    approach: [
      "빙산 칸의 좌표를 리스트로 관리합니다. 해마다 모든 칸에서 인접한 바다의 수를 먼저 센 다음 한꺼번에 높이를 줄입니다. 남은 칸 하나에서 BFS를 돌려 방문하지 못한 칸이 있으면 분리된 것입니다. 최대 1만 칸을 500번 정도 순회합니다.",
    ],
  },
  sentences: {
    border: "가장자리는 모두 바다(0)여야 합니다.",
    iceCount: "빙산이 {count}칸입니다. 1칸 이상 10,000칸 이하여야 합니다.",
    onePiece: "처음에는 빙산이 한 덩어리여야 합니다.",
    gone: "분리되지 않고 다 녹았으므로 정답은 0입니다.",
    split: "{year}년 뒤 빙산이 {count}개의 덩어리로 분리됩니다.",
    whole: "{year}년이 지났지만 빙산은 아직 한 덩어리입니다.",
    losses: "{year}년째: 각 칸은 바다에 닿은 면의 수만큼 낮아집니다.",
    lower: "높이가 한꺼번에 줄어듭니다. 0이 되는 칸은 없습니다.",
    melt: "높이가 한꺼번에 줄어들어 {count}칸이 바다가 됩니다.",
    isWater: "빙산에 둘러싸인 바다도 인접한 칸을 녹입니다.",
    inPiece: "{size}칸짜리 덩어리에 속합니다. 대각선으로는 연결되지 않습니다.",
    sheltered: "올해 초에 바다에 닿은 면이 없어서 높이는 그대로 {had}입니다.",
    loses: "올해 초에 {sides}개 면이 바다에 닿아 있어 높이가 {had}에서 {now}까지 줄어듭니다.",
    vanishes: "{sides}개 면이 바다에 닿아 높이가 {had}에서 0이 됩니다. 다음 해부터 바다로 셉니다.",
  },
};
