// The words of Snake. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "snake-tail", steps: [0, 3, 8] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the seconds until the snake hits a wall or itself:",
    "it moves a cell each second, turns at set times, and grows with each apple.",
  ],
  cells: { 1: "apple", 2: "snake" },
  round: "Second",
  count: "{count} {count?second has|seconds have} passed",
  answer: "{value?second|seconds} until the crash",
  examples: {
    "snake-apples": ["Apples", "It grows long enough to run into itself."],
    "snake-tail": ["Its own tail", "The head moves before the tail does, so chasing the tail is a crash."],
    "snake-goes-on": ["After the last turn", "It keeps going straight until it hits a wall."],
  },
  statement: {
    rules: [
      "A board has N rows and N columns, with a wall around it. Some cells hold an apple. A snake of length 1 starts in the top left cell, heading right. Each second, in this order:",
      [
        "Its head moves one cell forward.",
        "If the head has hit the wall or the snake, the game ends. The tail has not moved yet, so it counts.",
        "If that cell holds an apple, the apple is eaten and the tail stays. Otherwise the tail leaves its cell.",
        "If a turn is listed for this second, the snake turns 90°.",
      ],
      "After its last turn it keeps going straight. Find the second in which the game ends.",
    ],
    input: [
      "The first line is N, and the second is K. Each of the next K lines has an apple's row and column, counted from 1. Then comes L, and L lines “X C”: at the end of second X the snake turns left if C is L, and right if C is D.",
    ],
    output: ["Print the second in which the game ends."],
    limits: [
      "2 ≤ N ≤ 100",
      "0 ≤ K ≤ 100. The apples are on different cells, and none is at row 1, column 1.",
      "1 ≤ L ≤ 100",
      "1 ≤ X ≤ 10,000, in rising order",
    ],
    approach: [
      "Keep the snake's cells in a double-ended queue, and mark them on the board too. Each second, test the new head, push it, and pop the tail unless it ate. Turn last. The game lasts about 10,000 seconds at most.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "뱀은 몇 초 뒤에 벽이나 자기 몸에 부딪힐까요?",
    "1초에 한 칸씩 움직이며 정해진 시각에 방향을 바꾸고, 사과를 먹으면 길어집니다.",
  ],
  cells: { 1: "사과", 2: "뱀" },
  round: "시간(초)",
  count: "{count}초 경과",
  answer: "부딪히는 시각(초)",
  examples: {
    "snake-apples": ["사과", "사과를 먹고 길어져서 자기 몸에 부딪힙니다."],
    "snake-tail": ["자기 꼬리", "머리가 꼬리보다 먼저 움직이므로 꼬리를 쫓아가면 부딪힙니다."],
    "snake-goes-on": ["마지막 방향 전환 뒤", "방향 전환이 끝나도 벽에 부딪힐 때까지 직진합니다."],
  },
  statement: {
    rules: [
      "벽으로 둘러싸인 N × N 보드의 몇몇 칸에 사과가 있습니다. 길이가 1인 뱀이 맨 위 왼쪽 칸에서 오른쪽을 보고 출발합니다. 매초 다음 일이 순서대로 일어납니다.",
      [
        "머리가 한 칸 앞으로 갑니다.",
        "머리가 벽이나 자기 몸에 부딪히면 게임이 끝납니다. 꼬리는 아직 움직이기 전이므로 꼬리도 몸에 포함됩니다.",
        "그 칸에 사과가 있으면 사과가 없어지고 꼬리는 그대로 있습니다. 사과가 없으면 꼬리가 있던 칸을 비웁니다.",
        "이번 초에 방향 전환이 있으면 90도 회전합니다.",
      ],
      "마지막 방향 전환 뒤에는 계속 직진합니다. 게임이 몇 초에 끝나는지 구하세요.",
    ],
    input: [
      "첫째 줄에 N이, 둘째 줄에 사과의 개수 K가 주어집니다. 다음 K개의 줄에는 사과의 행과 열(1부터 시작)이 주어집니다. 이어서 방향 전환 횟수 L이 주어지고, 다음 L개의 줄에 X와 C가 주어집니다. X초가 끝난 뒤 C가 L이면 왼쪽으로, D이면 오른쪽으로 회전한다는 뜻입니다.",
    ],
    output: ["게임이 끝나는 시각(초)을 출력합니다."],
    limits: [
      "2 ≤ N ≤ 100",
      "0 ≤ K ≤ 100. 사과의 위치는 모두 다르고, 1행 1열에는 사과가 없습니다.",
      "1 ≤ L ≤ 100",
      "1 ≤ X ≤ 10,000이고 X는 증가하는 순서로 주어집니다.",
    ],
    approach: [
      "뱀이 차지한 칸을 덱에 담고 보드에도 표시합니다. 매초 새 머리 칸을 검사해 덱에 넣고, 사과가 없으면 꼬리를 뺍니다. 회전은 맨 마지막입니다. 게임은 길어야 1만 초 남짓입니다.",
    ],
  },
  sentences: {
    appleAtStart: "뱀이 출발하는 1행 1열에는 사과가 있을 수 없습니다.",
    turnOrder: "X는 증가해야 하는데 {before} 다음 값이 {found}입니다.",
    hitsWall: "{second}초: 머리가 벽에 부딪혀 게임이 끝납니다.",
    hitsTail: "{second}초: 아직 움직이지 않은 꼬리에 머리가 부딪힙니다.",
    hitsBody: "{second}초: 머리가 몸에 부딪혀 게임이 끝납니다.",
    eats: "{second}초: 사과를 먹어서 꼬리는 그대로입니다. 길이는 {length}입니다.",
    moves: "{second}초: 사과가 없어서 꼬리도 한 칸 따라옵니다.",
    turns: "{second}초가 끝난 뒤 {side:왼쪽|오른쪽}으로 방향을 바꿉니다.",
  },
};
