// The words of Puyo Puyo. The Korean is model-written.

import * as groups from "./groups.js";

/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./puyo-details.js");

/** @type {GameWords} */
export const en = {
  ...groups.en,
  cell: (_, value) => ["red", "green", "blue", "yellow", "purple"][value - 1],
  task: (pop) => ["Count the rounds of popping:", groups.en.rule(pop)],
  headline: (rounds) => (rounds === 1 ? "round" : "rounds"),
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
  ...groups.ko,
  cell: (_, value) => ["빨간색", "초록색", "파란색", "노란색", "보라색"][value - 1],
  task: (pop) => ["연쇄는 몇 번 일어날까요?", groups.ko.rule(pop)],
  headline: () => "연쇄 수",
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
