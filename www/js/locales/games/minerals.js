// The words of Minerals. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "minerals-overhang", steps: [1, 2, 3] };

/** @type {GameWords} */
export const en = {
  task: [
    "Find the cave after {count} {count?stick|sticks}:",
    "thrown from the left and the right in turn, each breaks the first mineral that it meets, and what comes loose falls.",
  ],
  cells: { 1: "mineral" },
  round: "Stick",
  count: "{count} {count?stick|sticks} thrown",
  answer: "the board at the last step",
  examples: {
    "minerals-branch": ["A branch", "Cutting a branch drops all that hangs from it."],
    "minerals-overhang": ["An overhang", "The cell that lands first need not be the cluster's lowest."],
    "minerals-miss": ["A miss", "A stick that hits nothing still uses its side's turn."],
  },
  statement: {
    rules: [
      "A cave has R rows and C columns. A cell is empty or holds a mineral, and minerals that share edges form a cluster. N sticks are thrown: the first from the left, the second from the right, and so on in turn. For each:",
      [
        "The stick flies along the row at its height, and destroys the first mineral that it meets, if there is one.",
        "A cluster with no cell in the bottom row then falls straight down, keeping its shape, until one of its cells rests on the floor or on another cluster. Clusters that then touch are one.",
      ],
      "Find the cave after the last stick.",
    ],
    input: [
      "The first line is “R C”. R rows of C characters follow, from the top, with no spaces: x is a mineral, and a dot is empty. Then comes N, and a line of N heights. Height 1 is the bottom row, and R the top.",
    ],
    output: ["Print the cave in the same form: R rows of C characters."],
    limits: [
      "1 ≤ R, C, N ≤ 100",
      "A height is 1 to R.",
      "No cluster floats at the start, and two never fall at once.",
      "A falling cluster always lands with the lowest cell that it has in some column.",
    ],
    approach: [
      "After each hit, flood-fill from the bottom row. The minerals that the fill misses are the loose cluster. Lift them off the board, find the least free distance below any of them, and put them back that much lower. That is 100 passes over 10,000 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "막대를 {count}번 던진 뒤의 동굴을 구하세요.",
    "막대는 좌우에서 번갈아 날아와 처음 만나는 미네랄을 부수고, 공중에 뜬 클러스터는 떨어집니다.",
  ],
  cells: { 1: "미네랄" },
  round: "막대",
  count: "{count}번 던짐",
  answer: "마지막 막대를 던진 뒤의 동굴",
  examples: {
    "minerals-branch": ["가지", "가지를 끊으면 거기 매달린 미네랄이 모두 떨어집니다."],
    "minerals-overhang": ["튀어나온 부분", "가장 낮은 칸이 아닌 칸이 먼저 닿을 수도 있습니다."],
    "minerals-miss": ["빗나간 막대", "아무것도 맞히지 못해도 차례는 넘어갑니다."],
  },
  statement: {
    rules: [
      "세로 R칸, 가로 C칸인 동굴의 각 칸은 비어 있거나 미네랄이 있습니다. 상하좌우로 이어진 미네랄이 한 클러스터입니다. 막대 N개를 왼쪽, 오른쪽 순서로 번갈아 던집니다. 던질 때마다 다음 일이 일어납니다.",
      [
        "막대는 주어진 높이에서 수평으로 날아가 처음 만나는 미네랄을 부숩니다. 만나지 못하면 그대로 지나갑니다.",
        "맨 아랫줄에 닿은 칸이 없는 클러스터는 모양을 유지한 채, 어느 한 칸이 바닥이나 다른 클러스터 위에 닿을 때까지 떨어집니다. 떨어진 뒤 맞닿은 클러스터는 하나로 합쳐집니다.",
      ],
      "막대를 모두 던진 뒤의 동굴을 구하세요.",
    ],
    input: [
      "첫째 줄에 R과 C가 주어집니다. 다음 R개의 줄에는 맨 윗줄부터 문자가 공백 없이 C개씩 주어집니다. x는 미네랄, 점(.)은 빈칸입니다. 그다음 줄에 N이, 마지막 줄에 막대의 높이 N개가 주어집니다. 높이 1은 맨 아랫줄, R은 맨 윗줄입니다.",
    ],
    output: ["동굴을 입력과 같은 형식으로 R개의 줄에 출력합니다."],
    limits: [
      "1 ≤ R, C, N ≤ 100",
      "높이는 1 이상 R 이하입니다.",
      "처음에 떠 있는 클러스터는 없고, 두 클러스터가 동시에 떨어지는 일도 없습니다.",
      "떨어지는 클러스터는 항상 어느 한 열의 가장 아래 칸이 닿으면서 멈춥니다.",
    ],
    approach: [
      "미네랄을 부술 때마다 맨 아랫줄에서 BFS를 돌립니다. 방문하지 못한 미네랄이 떠 있는 클러스터입니다. 이것을 보드에서 지우고, 각 칸 아래의 빈 거리 중 최솟값만큼 내려서 다시 놓습니다. 1만 칸을 최대 100번 순회합니다.",
    ],
  },
  sentences: {
    done: "막대를 모두 던졌습니다. 이 동굴이 정답입니다.",
    floats: "처음에 공중에 떠 있는 클러스터가 있으면 안 됩니다.",
    miss: "{side:왼쪽|오른쪽}에서 던진 {stick}번째 막대가 빗나갑니다. 차례는 넘어갑니다.",
    hit: "{side:왼쪽|오른쪽}에서 던진 {stick}번째 막대가 높이 {height}에서 미네랄을 부숩니다.",
    twoFall: "{stick}번째 막대로 두 클러스터가 동시에 떨어집니다. 하나만 떨어져야 합니다.",
    loose: "{size}칸짜리 클러스터가 공중에 떴습니다.",
    hooks: "{stick}번째 막대로 떨어지는 클러스터는 어느 한 열의 가장 아래 칸으로 닿아야 합니다.",
    fall: "표시한 칸이 닿을 때까지 모양 그대로 {distance}칸 떨어집니다.",
  },
};
