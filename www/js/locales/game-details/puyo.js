// The longer texts of Puyo Puyo, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "puyo-first", steps: [1, 2, 3] };

/** @type {GameDetails} */
export const en = {
  statement: {
    rules: [
      "A field has 12 rows and 6 columns. A cell is empty or holds a puyo of one of five colours. A group is all the puyos of one colour that are joined by edges. While some group has four or more puyos, a round is played:",
      [
        "Every group of four or more pops, all at the same moment.",
        "The puyos that are left fall straight down as far as they can.",
      ],
      "Count the rounds. Groups that pop together make one round.",
    ],
    input: [
      "12 rows of 6 characters, from the top, with no line before them. A full stop is empty, and R, G, B, P and Y are colours.",
    ],
    output: ["Print the number of rounds, which is 0 if nothing pops."],
    limits: ["No puyo starts above an empty cell."],
    approach: [
      "Each round is one scan with a flood fill, and one pass of gravity, over 72 cells. A round removes at least 4 cells, so there are at most 18 rounds and some thousands of steps. Any right program is fast enough.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    rules: [
      "세로 12칸, 가로 6칸인 필드에 다섯 가지 색의 뿌요가 쌓여 있습니다. 상하좌우로 연결된 같은 색 뿌요를 그룹이라고 합니다. 뿌요가 4개 이상인 그룹이 있으면 다음과 같이 연쇄가 일어나고, 그런 그룹이 없을 때까지 반복됩니다.",
      ["뿌요가 4개 이상인 그룹이 모두 동시에 터집니다.", "남은 뿌요가 아래로 끝까지 떨어집니다."],
      "연쇄가 몇 번 일어나는지 구하세요. 여러 그룹이 동시에 터져도 연쇄는 한 번입니다.",
    ],
    input: ["12개의 줄에 맨 윗줄부터 문자가 6개씩 주어집니다. 점(.)은 빈칸이고 R, G, B, P, Y는 뿌요의 색입니다."],
    output: ["몇 연쇄인지 출력합니다. 아무것도 터지지 않으면 0을 출력합니다."],
    limits: ["처음에 공중에 떠 있는 뿌요는 없습니다."],
    approach: [
      "연쇄마다 72칸에서 BFS나 DFS로 그룹을 찾고 중력을 적용합니다. 한 번에 4칸 이상 사라지므로 최대 18연쇄이고 연산량은 수천 번입니다. 맞게 구현했다면 시간 초과는 걱정하지 않아도 됩니다.",
    ],
  },
};
