// The longer texts of Mooyo Mooyo, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "mooyo-first", steps: [1, 2, 3] };

/** @type {GameDetails} */
export const en = {
  statement: {
    origin: "First set by USACO, where the input is the file mooyomooyo.in and the output mooyomooyo.out.",
    rules: [
      "A board has N rows and 10 columns. A cell is empty or has one of nine colours. A group is all the cells of one colour that are joined by edges. Repeat these steps until no group has K cells or more:",
      [
        "Every group of K or more cells vanishes, all at the same moment.",
        "The cells that are left fall straight down as far as they can.",
      ],
      "Find the board at the end.",
    ],
    input: [
      "The first line is “N K”. N rows of 10 digits follow, from the top, with no spaces. A 0 is empty, and 1 to 9 are colours.",
    ],
    output: ["Print the final board in the same form: N rows of 10 digits."],
    limits: ["1 ≤ N ≤ 100", "1 ≤ K ≤ 10 × N", "No coloured cell starts above an empty one."],
    approach: [
      "Each round is one scan with a flood fill, and one pass of gravity: a few passes over at most 1,000 cells. A round removes at least K cells, and with K = 1 the first removes all, so there are at most 500 rounds and a few million steps. A recursive flood can be 1,000 calls deep, which is too much for Python's default limit.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    origin: "USACO에 출제된 문제입니다. USACO에서는 mooyomooyo.in 파일에서 읽고 mooyomooyo.out 파일에 씁니다.",
    rules: [
      "세로 N칸, 가로 10칸인 보드가 있습니다. 각 칸은 비어 있거나 아홉 가지 색 중 하나입니다. 상하좌우로 이어진 같은 색 칸 전체를 그룹이라고 합니다. K칸 이상인 그룹이 없을 때까지 다음을 반복합니다.",
      ["K칸 이상인 그룹이 모두 동시에 사라집니다.", "남은 칸이 아래로 끝까지 떨어집니다."],
      "마지막 보드를 구하세요.",
    ],
    input: [
      "첫째 줄에 N과 K가 주어집니다. 다음 N개의 줄에는 맨 윗줄부터 숫자가 공백 없이 10개씩 주어집니다. 0은 빈칸이고 1~9는 색입니다.",
    ],
    output: ["마지막 보드를 입력과 같은 형식으로 N개의 줄에 출력합니다."],
    limits: ["1 ≤ N ≤ 100", "1 ≤ K ≤ 10 × N", "처음에 공중에 떠 있는 칸은 없습니다."],
    approach: [
      "연쇄마다 BFS나 DFS로 그룹을 찾고 중력을 적용하므로 최대 1,000칸을 몇 번 순회합니다. 한 번에 K칸 이상 사라지고 K = 1이면 첫 연쇄에 모두 사라지므로, 연쇄는 최대 500번이고 연산량은 수백만 번입니다. 재귀로 탐색하면 깊이가 1,000에 이를 수 있어 Python의 기본 재귀 제한에 걸립니다.",
    ],
  },
};
