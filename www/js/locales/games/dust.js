// The words of Goodbye, Fine Dust!. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "dust-edges", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Find how much dust is left after {0} {0?second|seconds}:",
    "each second it spreads to the cells beside it, and the wind then blows it towards the purifier.",
  ],
  cells: { [-1]: "purifier", 0: "no dust" },
  cell: "dust {value}",
  scale: "dust",
  round: "Second",
  count: "{count} {count?unit|units} of dust",
  answer: "{value?unit|units} of dust left",
  examples: {
    "dust-clouds": ["Clouds", "Point at a cell to see where its dust comes from."],
    "dust-edges": [
      "Walls and the purifier",
      "A cell gives nothing to a wall or to the purifier, and keeps that share.",
    ],
    "dust-wind": ["Only the wind", "Amounts under 5 do not spread, so the two loops are easy to follow."],
  },
  statement: {
    rules: [
      "A room has R rows and C columns, each cell with an amount of dust. A purifier fills two cells of the first column, one above the other. Each second has two steps:",
      [
        "The dust spreads from all cells at the same moment. A cell with A gives A / 5, rounded down, to each cell that shares an edge with it, and keeps the rest. Nothing goes out of the room or into the purifier.",
        "The wind moves the dust on two loops by one cell. The upper loop runs from the purifier's upper cell to the right wall, up to the top row, left to the first column, and down to the purifier. The lower loop is its mirror image, along the bottom row. Dust that is blown into the purifier vanishes, and the air that leaves it has none.",
      ],
      "Find how much dust is in the room after T seconds.",
    ],
    input: ["The first line is “R C T”. R rows of C amounts follow. The purifier's two cells are -1."],
    output: ["Print the total amount of dust."],
    limits: [
      "6 ≤ R, C ≤ 50",
      "1 ≤ T ≤ 1,000",
      "An amount is 0 to 1,000.",
      "There are at least two rows above the purifier, and two below it.",
    ],
    approach: [
      "Spread into a second grid, so that dust which has just arrived does not move again. For the wind, list each loop's cells once, and shift the amounts along the list. That is 1,000 passes over 2,500 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "{0}초 뒤에 미세먼지는 얼마나 남을까요?",
    "매초 미세먼지가 상하좌우로 확산된 뒤, 바람을 타고 공기청정기 쪽으로 움직입니다.",
  ],
  cells: { [-1]: "공기청정기", 0: "미세먼지 없음" },
  cell: "미세먼지 {value}",
  scale: "미세먼지의 양",
  round: "시간(초)",
  count: "총량 {count}",
  answer: "남은 미세먼지의 양",
  examples: {
    "dust-clouds": ["먼지 구름", "칸을 가리키면 그 칸의 미세먼지가 어디서 왔는지 나옵니다."],
    "dust-edges": ["벽과 공기청정기", "벽이나 공기청정기 쪽으로는 확산되지 않고 그만큼 제자리에 남습니다."],
    "dust-wind": ["확산 없이 바람만", "양이 5보다 적으면 확산되지 않아서 순환 경로가 잘 보입니다."],
  },
  statement: {
    rules: [
      "세로 R칸, 가로 C칸인 방의 각 칸에 미세먼지가 있습니다. 공기청정기는 첫 열에서 위아래로 붙은 두 칸을 차지합니다. 매초 다음 두 가지 일이 순서대로 일어납니다.",
      [
        "모든 칸에서 동시에 미세먼지가 확산됩니다. 양이 A인 칸에서는 상하좌우의 각 칸으로 A / 5(소수점은 버림)씩 확산되고 나머지는 제자리에 남습니다. 방 밖이나 공기청정기 쪽으로는 확산되지 않습니다.",
        "바람이 불어 두 순환 경로에 있는 미세먼지가 한 칸씩 움직입니다. 위쪽 바람은 공기청정기의 위 칸에서 오른쪽 벽까지 간 뒤 맨 윗줄로 올라가고, 첫 열까지 왼쪽으로 갔다가 공기청정기로 내려옵니다. 아래쪽 바람은 맨 아랫줄을 따라 이와 대칭으로 돕니다. 공기청정기로 들어간 미세먼지는 없어지고, 나오는 바람에는 미세먼지가 없습니다.",
      ],
      "T초 뒤 방에 남은 미세먼지의 양을 구하세요.",
    ],
    input: [
      "첫째 줄에 R, C, T가 주어집니다. 다음 R개의 줄에는 미세먼지의 양이 C개씩 주어집니다. 공기청정기가 있는 두 칸은 -1입니다.",
    ],
    output: ["남은 미세먼지의 합을 출력합니다."],
    limits: [
      "6 ≤ R, C ≤ 50",
      "1 ≤ T ≤ 1,000",
      "미세먼지의 양은 0 이상 1,000 이하입니다.",
      "공기청정기의 위와 아래에는 각각 두 행 이상이 있습니다.",
    ],
    approach: [
      "방금 들어온 미세먼지가 또 확산되지 않도록 새 배열에 확산 결과를 적습니다. 바람은 각 순환 경로의 칸을 미리 리스트로 만들어 두고 값을 한 칸씩 밀면 됩니다. 2,500칸을 최대 1,000번 순회합니다.",
    ],
  },
  sentences: {
    purifier: "공기청정기는 첫 열에 위아래로 붙은 -1 두 개이고, 그 위와 아래에 각각 두 행 이상이 있어야 합니다.",
    still: "{second}초: 5 이상인 칸이 없어서 확산되지 않습니다.",
    spread: "{second}초: 모든 칸에서 인접한 칸으로 미세먼지가 5분의 1씩 확산됩니다. 소수점은 버립니다.",
    wind: "바람을 따라 미세먼지가 한 칸씩 이동하고, 공기청정기가 {caught}만큼 정화합니다.",
    total: "시간이 다 됐습니다. 공기청정기(-1)를 뺀 미세먼지의 합은 {total}입니다.",
    blown: "바람을 타고 [{row}][{col}]에서 {amount}만큼 들어옵니다.",
    gains:
      "{had} 중 {given}만큼 나가고, 위에서 {up}, 오른쪽에서 {right}, 아래에서 {down}, 왼쪽에서 {left}만큼 들어와 이제 {now}입니다.",
  },
};
