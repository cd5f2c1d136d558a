// The words of Puyo Puyo. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: [
    "Count the rounds of popping:",
    "{number} or more touching cells of one colour pop, the rest fall, and it repeats.",
  ],
  rules: [
    "Groups of {number} or more cells of one colour, joined by edges, all pop together. Then everything falls, and it repeats until nothing pops.",
  ],
  cells: { 1: "red", 2: "green", 3: "blue", 4: "yellow", 5: "purple" },
  count: "{chain} {chain?round|rounds} of popping",
  answer: "{value?round|rounds}",
  examples: {
    "puyo-first": ["Stairs", "The classic way to build a chain."],
    "puyo-two-groups": ["Two groups, one round", "Groups that pop together count once."],
    "puyo-branch": ["A branch", "A group's size is its number of cells, not the depth of a search."],
    "puyo-top-row": ["The top row falls", "The chain goes on only if the very top cell comes down."],
    "puyo-long": ["The long chain", "Nearly the whole field, one group at a time."],
    "pairs-first": ["First pairs", "Find the placement that sets off the chain."],
    "pairs-clear": ["All clear", "Leave nothing on the board."],
    "pairs-garbage": ["Take out the garbage", "More garbage drops on the way."],
    "pairs-colours": ["Many colours", "Pop several colours in the same round."],
    "pairs-long": ["A long chain", "Every pair has one right place."],
  },
};

/** @type {GameWords} */
export const ko = {
  title: "뿌요뿌요",
  task: [
    "연쇄는 몇 번 일어날까요?",
    "같은 색이 {number}개 이상 연결되면 터지고, 나머지는 떨어집니다. 이 과정을 반복합니다.",
  ],
  rules: [
    "같은 색이 상하좌우로 {number}개 이상 연결된 그룹은 모두 동시에 터집니다. 남은 칸은 아래로 떨어지고, 더 터질 그룹이 없을 때까지 반복합니다.",
  ],
  cells: { 1: "빨간색", 2: "초록색", 3: "파란색", 4: "노란색", 5: "보라색" },
  count: "{chain}연쇄",
  answer: "연쇄 수",
  examples: {
    "puyo-first": ["계단 쌓기", "연쇄를 만드는 가장 기본적인 방법입니다."],
    "puyo-two-groups": ["두 그룹이 터져도 1연쇄", "동시에 터지는 그룹은 한 번으로 셉니다."],
    "puyo-branch": ["갈라진 그룹", "그룹의 크기는 탐색 깊이가 아니라 뿌요의 개수입니다."],
    "puyo-top-row": ["맨 윗줄의 중력", "맨 위의 뿌요까지 내려와야 연쇄가 이어집니다."],
    "puyo-long": ["긴 연쇄", "필드를 거의 채운 뿌요가 한 그룹씩 터집니다."],
    "pairs-first": ["첫 퍼즐", "연쇄를 일으키는 자리를 찾아보세요."],
    "pairs-clear": ["올 클리어", "뿌요를 하나도 남기지 마세요."],
    "pairs-garbage": ["방해 뿌요 치우기", "도중에 방해 뿌요가 더 떨어집니다."],
    "pairs-colours": ["여러 색", "여러 색을 동시에 터뜨리세요."],
    "pairs-long": ["긴 연쇄 퍼즐", "뿌요 쌍마다 맞는 자리는 하나뿐입니다."],
  },
};
