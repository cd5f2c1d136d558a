// The words of Baby Shark. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "baby-shark-tie", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the seconds until the shark can eat no more:",
    "it starts at size 2, swims to the nearest smaller fish, and grows as it eats.",
  ],
  cells: { 0: "water", 9: "shark" },
  cell: "a fish of size {value}",
  scale: "fish, by size",
  round: "Meal",
  count: "{count} {count?second has|seconds have} passed",
  answer: "{value?second|seconds} of eating",
  examples: {
    "baby-shark-grows": ["It grows", "Each growth lets it eat, and pass, larger fish."],
    "baby-shark-tie": ["A tie", "Of two fish at one distance it takes the higher, whichever a search meets first."],
    "baby-shark-blocked": ["Blocked", "It passes a fish of its own size, but not a larger one."],
  },
  statement: {
    rules: [
      "A sea has N rows and N columns. A cell holds water or one fish, and a baby shark of size 2 starts on water. It moves up, down, left or right, one cell a second. It cannot enter a cell with a larger fish. It can pass a fish of its own size, and can eat only a smaller one. It repeats these steps:",
      [
        "If it can reach no fish that it can eat, it stops.",
        "Otherwise it swims to the one that takes the fewest moves. Of several, it takes the one in the highest row, and of those the leftmost.",
        "It eats that fish, which takes no time and leaves water.",
        "If its meals since it last grew equal its size, it grows by 1.",
      ],
      "Find how many seconds pass until it stops.",
    ],
    input: [
      "The first line is N. N rows of N numbers follow. A 0 is water, 1 to 6 a fish of that size, and 9 the shark.",
    ],
    output: ["Print the number of seconds."],
    limits: ["2 ≤ N ≤ 20", "There is exactly one shark."],
    approach: [
      "For each meal, run a breadth-first search from the shark. Collect every edible fish at the least distance, and take the least (row, column): the order of the four directions cannot break ties. Clear the 9 first. There are at most 400 searches of 400 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "아기 상어는 몇 초 동안 먹이를 먹을까요?",
    "크기 2에서 시작해, 자기보다 작은 물고기를 가까운 순서로 먹으며 커집니다.",
  ],
  cells: { 0: "빈칸", 9: "상어" },
  cell: "크기가 {value}인 물고기",
  scale: "물고기의 크기",
  round: "먹이",
  count: "{count}초 경과",
  answer: "걸리는 시간(초)",
  examples: {
    "baby-shark-grows": ["성장", "커질수록 더 큰 물고기를 먹고 지나갈 수 있습니다."],
    "baby-shark-tie": ["거리가 같을 때", "탐색에서 먼저 만난 물고기가 아니라 더 위에 있는 물고기를 먹습니다."],
    "baby-shark-blocked": ["막힌 길", "크기가 같은 물고기는 지나가지만 더 큰 물고기는 지나가지 못합니다."],
  },
  statement: {
    rules: [
      "N × N 공간의 각 칸은 비어 있거나 물고기가 한 마리 있습니다. 크기가 2인 아기 상어가 빈칸에서 시작해 1초에 상하좌우로 한 칸씩 움직입니다. 자기보다 큰 물고기가 있는 칸은 지나갈 수 없고, 크기가 같은 물고기는 지나갈 수만 있으며, 더 작은 물고기만 먹을 수 있습니다. 상어는 다음을 반복합니다.",
      [
        "먹으러 갈 수 있는 물고기가 없으면 멈춥니다.",
        "있으면 이동 거리가 가장 짧은 물고기에게 갑니다. 여러 마리라면 가장 위, 그중에서도 가장 왼쪽 물고기를 고릅니다.",
        "그 물고기를 먹습니다. 먹는 데는 시간이 걸리지 않고 그 칸은 빈칸이 됩니다.",
        "마지막으로 커진 뒤에 먹은 마릿수가 현재 크기와 같아지면 크기가 1 커집니다.",
      ],
      "상어가 멈출 때까지 몇 초가 걸리는지 구하세요.",
    ],
    input: [
      "첫째 줄에 N이 주어집니다. 다음 N개의 줄에는 정수가 N개씩 주어집니다. 0은 빈칸, 1~6은 물고기의 크기, 9는 아기 상어입니다.",
    ],
    output: ["걸리는 시간(초)을 출력합니다."],
    limits: ["2 ≤ N ≤ 20", "상어는 정확히 한 마리입니다."],
    approach: [
      "한 마리를 먹을 때마다 상어 위치에서 BFS를 돌립니다. 최단 거리에 있는 먹이를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고릅니다. 탐색 방향의 순서만으로는 우선순위가 지켜지지 않습니다. 9는 먼저 지워 둡니다. 400칸짜리 BFS를 최대 400번 합니다.",
    ],
  },
  sentences: {
    oneShark: "상어(9)는 정확히 한 마리여야 합니다.",
    noFish: "갈 수 있는 칸에 크기가 {size}보다 작은 물고기가 없어서 {time}초에 멈춥니다.",
    eat: "{time}초: 물고기를 먹습니다. {size}마리를 먹으면 커지는데, 지금 {meals}마리째입니다.",
    grow: "상어가 커져서 이제 크기는 {size}입니다. 먹은 수는 0부터 다시 셉니다.",
    nearest: "먹을 수 있는 가장 가까운 물고기는 {away}칸 거리에 있습니다.",
    tieByRow: "거리가 {away}인 먹이가 {count}마리입니다. 가장 위에 있는 먹이를 고릅니다.",
    tieByColumn: "거리가 {away}인 먹이가 {count}마리입니다. 가장 위, 그중 가장 왼쪽 먹이를 고릅니다.",
  },
};
