// The words of Robot Vacuum. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "vacuum-room", steps: [1, 2, 3] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the cells that the robot cleans:",
    "it turns left until it faces dirt, backs up if there is none beside it, and stops when it backs into a wall.",
  ],
  cells: { 0: "dirty", 1: "wall", 2: "clean" },
  round: "Move",
  count: "{count} {count?cell|cells} cleaned",
  answer: "{value?cell is|cells are} cleaned",
  examples: {
    "vacuum-room": ["A room", "The robot winds round the pillars, and backs out of dead ends."],
    "vacuum-turns-first": ["It turns first", "Even with dirt straight ahead, it turns left before it looks."],
    "vacuum-dirt-left": ["Dirt is left", "It stops with a wall behind it, however much is still dirty."],
  },
  statement: {
    rules: [
      "A room has N rows and M columns. A cell is a wall or floor, and all the floor starts dirty. A robot stands on the floor and faces north, east, south or west. Its neighbours are the four cells that share an edge with its own. It repeats these steps:",
      [
        "If its cell is dirty, it cleans it.",
        "If a neighbour is dirty, it turns 90° to the left. If the cell ahead is then dirty, it moves there.",
        "If no neighbour was dirty, it backs up one cell without turning. If a wall is behind it, it stops for good instead.",
      ],
      "Find how many cells it cleans.",
    ],
    input: [
      "The first line is “N M”. The second is “r c d”: the robot's row and column, counted from 0, and its heading, where 0 is north, 1 east, 2 south and 3 west. N rows of M numbers follow. A 0 is dirty floor, and 1 a wall.",
    ],
    output: ["Print the number of cells that it cleans."],
    limits: ["3 ≤ N, M ≤ 50", "Every cell of the border is a wall.", "The robot starts on the floor."],
    approach: [
      "Follow the steps as they are written, and mark a clean cell with a third value, since the robot may back over it. A left turn is (d + 3) % 4. The robot makes a few thousand moves at most.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "로봇은 몇 칸을 청소할까요?",
    "왼쪽으로 회전하며 청소할 칸을 찾습니다. 주변에 없으면 후진하고, 뒤가 벽이면 멈춥니다.",
  ],
  cells: { 0: "청소 안 된 칸", 1: "벽", 2: "청소한 칸" },
  round: "이동",
  count: "{count}칸 청소",
  answer: "청소하는 칸의 개수",
  examples: {
    "vacuum-room": ["기둥이 있는 방", "기둥을 돌아가고, 막다른 곳에서는 후진합니다."],
    "vacuum-turns-first": ["회전이 먼저", "바로 앞이 청소할 칸이어도 먼저 왼쪽으로 회전합니다."],
    "vacuum-dirt-left": ["청소하지 못한 칸", "청소할 칸이 남아 있어도 뒤가 벽이면 멈춥니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 방이 있습니다. 각 칸은 벽이거나 바닥이고, 처음에 바닥은 모두 청소되지 않은 상태입니다. 로봇은 바닥 한 칸에서 동서남북 중 한쪽을 보고 있으며 다음을 반복합니다.",
      [
        "현재 칸이 청소되지 않았으면 청소합니다.",
        "상하좌우에 청소되지 않은 칸이 있으면 왼쪽으로 90도 회전합니다. 회전한 뒤 앞 칸이 청소되지 않은 칸이면 한 칸 전진합니다.",
        "상하좌우에 청소되지 않은 칸이 없었다면 방향을 유지한 채 한 칸 후진합니다. 뒤가 벽이면 작동을 멈춥니다.",
      ],
      "로봇이 청소하는 칸의 수를 구하세요.",
    ],
    input: [
      "첫째 줄에 N과 M이, 둘째 줄에 r, c, d가 주어집니다. (r, c)는 로봇의 좌표(0부터 시작)이고, d는 바라보는 방향으로 0은 북, 1은 동, 2는 남, 3은 서입니다. 다음 N개의 줄에는 숫자가 M개씩 주어집니다. 0은 청소되지 않은 바닥, 1은 벽입니다.",
    ],
    output: ["청소하는 칸의 수를 출력합니다."],
    limits: ["3 ≤ N, M ≤ 50", "가장자리는 모두 벽입니다.", "로봇은 바닥에서 시작합니다."],
    approach: [
      "적힌 순서 그대로 구현합니다. 청소한 칸으로는 후진할 수 있으므로 벽과 다른 값으로 표시합니다. 왼쪽 회전은 (d + 3) % 4입니다. 이동은 많아야 수천 번입니다.",
    ],
  },
  sentences: {
    border: "가장자리는 모두 벽이어야 합니다.",
    robotInWall: "로봇은 벽이 아닌 바닥에서 시작해야 합니다.",
    clean: "현재 칸을 청소합니다. 지금까지 {count}칸입니다.",
    advance: "앞 칸이 청소되지 않았으므로 전진합니다.",
    back: "주변에 청소할 칸이 없어서 방향을 유지한 채 후진합니다.",
    stop: "주변에 청소할 칸이 없고 뒤가 벽이어서 멈춥니다. 모두 {count}칸을 청소했습니다.",
    turnFirst:
      "앞이 청소할 칸이어도 회전이 먼저입니다. 왼쪽으로 {turns}번 회전해 {heading:북|동|남|서}쪽의 청소할 칸을 바라봅니다.",
    turn: "왼쪽으로 {turns}번 회전해 {heading:북|동|남|서}쪽의 청소할 칸을 바라봅니다.",
  },
};
