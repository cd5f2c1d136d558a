// The words of Iceberg. The Korean is model-written.

/** @import { Illustration, SimulationWords } from "../games/types.js" */

/** @type {Illustration} */
const illustration = { example: "iceberg-lake", steps: [1, 2, 6] };

/** @type {SimulationWords} */
export const en = {
  task: [
    "Count the years until the iceberg splits:",
    "each year, a cell of ice gets 1 lower for each of its sides that touches water.",
  ],
  cells: { 0: "water" },
  amount: "ice of height {value}",
  scale: "height of the ice",
  round: "Year",
  count: "{value?year has|years have} passed",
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
    illustration,
  },
};

/** @type {SimulationWords} */
export const ko = {
  task: ["빙산은 몇 년 뒤에 갈라질까요?", "해마다 각 칸의 높이가 물에 닿은 면의 수만큼 줄어듭니다."],
  cells: { 0: "물" },
  amount: "높이 {value}의 얼음",
  scale: "얼음의 높이",
  round: "해",
  count: "년 지남",
  answer: "년 만에 갈라집니다 (끝까지 갈라지지 않으면 0)",
  examples: {
    "iceberg-split": ["갈라지는 빙산", "대각선으로만 닿은 얼음은 서로 다른 덩어리입니다."],
    "iceberg-lake": ["호수", "얼음에 둘러싸인 물도 얼음을 녹입니다."],
    "iceberg-gone": ["갈라지지 않는 빙산", "한 덩어리인 채로 다 녹으므로 정답은 0입니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 바다의 각 칸은 물이거나 높이가 있는 얼음입니다. 상하좌우로 이어진 얼음은 한 덩어리이고, 처음에는 덩어리가 하나뿐입니다.",
      "해마다 모든 얼음이 동시에 녹습니다. 각 칸의 높이는 상하좌우에 있는 물의 칸 수만큼 줄어들며, 얼음에 둘러싸인 물도 똑같이 셉니다. 높이는 0에서 멈추고, 그 칸은 다음 해부터 물이 됩니다. 몇 년이 지나면 처음으로 덩어리가 둘 이상이 되는지 구하세요.",
    ],
    input: ["첫 줄에 “N M”이, 다음 N줄에 높이가 M개씩 주어집니다. 0은 물입니다."],
    output: ["갈라질 때까지 걸리는 햇수를 출력합니다. 한 번도 갈라지지 않고 다 녹으면 0을 출력합니다."],
    limits: [
      "3 ≤ N, M ≤ 300",
      "높이는 0 이상 10 이하입니다.",
      "가장자리는 모두 물입니다.",
      "얼음은 1칸 이상 10,000칸 이하의 한 덩어리입니다.",
    ],
    approach: [
      "얼음이 있는 칸을 목록으로 관리합니다. 해마다 모든 칸에서 주변의 물을 먼저 센 다음에 높이를 줄입니다. 그 뒤 남은 얼음 한 칸에서 탐색을 시작해, 닿지 못한 얼음이 있으면 갈라진 것입니다. 최대 1만 칸을 500번쯤 훑습니다.",
    ],
    illustration,
  },
  sentences: {
    border: "가장자리는 모두 물이어야 합니다.",
    iceCount: "얼음이 {count}칸입니다. 1칸 이상 10000칸 이하여야 합니다.",
    onePiece: "처음에는 얼음이 한 덩어리여야 합니다.",
    gone: "한 번도 갈라지지 않고 다 녹았으므로 정답은 0입니다.",
    split: "{year}년이 지나 얼음이 서로 면이 닿지 않는 {count}개의 덩어리로 갈라집니다.",
    whole: "{year}년이 지나도 얼음은 아직 한 덩어리입니다.",
    losses: "{year}년째: 각 얼음은 물에 닿은 면의 수만큼 낮아집니다.",
    lower: "높이가 한꺼번에 줄어듭니다. 0이 되는 칸은 없습니다.",
    melt: "높이가 한꺼번에 줄어들어 {count}칸이 물이 됩니다.",
    isWater: "물입니다. 얼음에 둘러싸인 물도 옆의 얼음을 녹입니다.",
    inPiece: "{size}칸짜리 덩어리에 속합니다. 얼음은 상하좌우로만 이어지고 대각선으로는 이어지지 않습니다.",
    sheltered: "올해가 시작될 때 물에 닿은 면이 없어서 높이는 그대로 {had}입니다.",
    loses: "올해가 시작될 때 {sides}개 면이 물에 닿아서 높이가 {had}에서 {now}까지 줄어듭니다.",
    vanishes: "{sides}개 면이 물에 닿아서 높이가 {had}에서 0이 됩니다. 다음 해부터 물로 셉니다.",
  },
};
