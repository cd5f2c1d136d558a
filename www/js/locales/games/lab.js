// The words of Laboratory. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "lab-three-doors", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Build 3 walls to keep as many cells safe as you can:",
    "the virus then spreads to every empty cell that it can reach.",
  ],
  cells: { 1: "wall", 2: "virus" },
  round: "Wave",
  count: "{count} {count?cell is|cells are} still empty",
  answer: "{value?cell|cells} can be kept safe",
  examples: {
    "lab-three-doors": ["Three doors", "Three gaps in the old walls are all that need closing."],
    "lab-far-walls": ["Far from the virus", "The best walls need not touch a virus."],
    "lab-wall-costs": ["Walls cost cells", "All three walls must be built, even when none is needed."],
  },
  statement: {
    rules: [
      "A laboratory has N rows and M columns. A cell is empty, a wall or a virus. You must build exactly three new walls, on three different empty cells. Then the virus spreads to every empty cell that shares an edge with a virus, again and again, until it can go no further.",
      "A cell that is still empty then is safe. Find the most safe cells that any choice of walls leaves.",
    ],
    input: ["The first line is “N M”. N rows of M numbers follow. A 0 is empty, 1 is a wall, and 2 a virus."],
    output: ["Print the largest number of safe cells."],
    limits: ["3 ≤ N, M ≤ 8", "There are 2 to 10 viruses.", "There are at least 3 empty cells."],
    approach: [
      "Try every choice of three empty cells. For each, spread the virus on a copy of the map with a breadth-first search, and count the empty cells. There are at most 37,820 choices and 64 cells, so a few million steps in all.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "벽 3개를 세워 안전 영역을 최대한 넓히세요.",
    "바이러스는 벽에 막히지 않은 상하좌우의 빈칸으로 계속 퍼집니다.",
  ],
  cells: { 1: "벽", 2: "바이러스" },
  round: "확산",
  count: "빈칸 {count}개",
  answer: "안전 영역의 최대 크기",
  examples: {
    "lab-three-doors": ["세 개의 틈", "원래 있던 벽의 틈 세 곳만 막으면 됩니다."],
    "lab-far-walls": ["멀리 세우는 벽", "바이러스 바로 옆이 최선이 아닐 수도 있습니다."],
    "lab-wall-costs": ["벽은 반드시 3개", "필요 없어도 벽은 꼭 세 개를 세워야 합니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 연구소가 있습니다. 각 칸은 빈칸, 벽, 바이러스 중 하나입니다. 서로 다른 빈칸 세 곳에 벽을 정확히 세 개 세웁니다. 그 뒤 바이러스는 더 퍼질 곳이 없을 때까지 상하좌우의 빈칸으로 퍼집니다.",
      "바이러스가 다 퍼진 뒤에도 남아 있는 빈칸이 안전 영역입니다. 안전 영역 크기의 최댓값을 구하세요.",
    ],
    input: [
      "첫째 줄에 N과 M이 주어집니다. 다음 N개의 줄에는 숫자가 M개씩 주어집니다. 0은 빈칸, 1은 벽, 2는 바이러스입니다.",
    ],
    output: ["안전 영역 크기의 최댓값을 출력합니다."],
    limits: ["3 ≤ N, M ≤ 8", "바이러스는 2개 이상 10개 이하입니다.", "빈칸은 3개 이상입니다."],
    approach: [
      "빈칸 세 개를 고르는 모든 조합을 해 봅니다. 조합마다 지도를 복사해 BFS로 바이러스를 퍼뜨리고 남은 빈칸을 셉니다. 조합은 최대 37,820가지이고 칸은 64개이므로 연산은 수백만 번입니다.",
    ],
  },
  sentences: {
    virusCount: "바이러스는 2개 이상 10개 이하여야 하는데 {count}개입니다.",
    noRoom: "벽을 세울 빈칸이 3개 이상 있어야 합니다.",
    build: "벽 3개를 세우는 {ways}가지 방법 중 안전 영역이 가장 넓은 방법입니다.",
    buildTied: "벽 3개를 세우는 {ways}가지 방법 중 안전 영역이 가장 넓은 방법은 {ties}가지입니다. 그중 하나를 봅니다.",
    spread: "{wave}번째 확산: 바이러스가 빈칸 {count}곳으로 퍼집니다.",
    safe: "바이러스가 더 퍼지지 못합니다. 안전 영역은 {safe}칸입니다.",
  },
};
