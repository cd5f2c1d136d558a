// The words of Mooyo Mooyo. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: ["Find the final board:", "{number} or more touching cells of one colour pop, the rest fall, and it repeats."],
  rules: [
    "Groups of {number} or more cells of one colour, joined by edges, all pop together. Then everything falls, and it repeats until nothing pops.",
  ],
  cell: "colour {text}",
  count: "{chain} {chain?round|rounds} of popping",
  answer: "{value?round leads|rounds lead} to the final board",
  examples: {
    "mooyo-first": ["A short chain", "Each fall brings the next group together."],
    "mooyo-together": ["All at once", "Groups vanish together. Letting cells fall after each one gives another board."],
    "mooyo-snake": ["The snake", "One winding group is just big enough for a large K."],
    "mooyo-floating": ["In mid-air", "Floating cells stay where they are until the first fall."],
    "mooyo-tall": ["The tower", "A hundred rows and a very long chain. The view follows the action."],
  },
};

/** @type {GameWords} */
export const ko = {
  title: "무요무요",
  task: [
    "마지막 보드를 구하세요.",
    "같은 색이 {number}개 이상 연결되면 터지고, 나머지는 떨어집니다. 이 과정을 반복합니다.",
  ],
  rules: [
    "같은 색이 상하좌우로 {number}개 이상 연결된 그룹은 모두 동시에 터집니다. 남은 칸은 아래로 떨어지고, 더 터질 그룹이 없을 때까지 반복합니다.",
  ],
  cell: "{text}번 색",
  count: "{chain}연쇄",
  answer: "마지막 보드까지의 연쇄 수",
  examples: {
    "mooyo-first": ["짧은 연쇄", "떨어질 때마다 새 그룹이 생깁니다."],
    "mooyo-together": [
      "동시에 터지는 그룹",
      "그룹은 한꺼번에 사라집니다. 하나 지울 때마다 중력을 적용하면 결과가 달라집니다.",
    ],
    "mooyo-snake": ["뱀 모양 그룹", "K가 커도 구불구불 이어진 그룹 하나가 기준을 겨우 채웁니다."],
    "mooyo-floating": ["공중에 뜬 칸", "처음 중력이 적용될 때까지 제자리에 있습니다."],
    "mooyo-tall": ["탑", "100행에 걸친 아주 긴 연쇄입니다. 화면이 따라 움직입니다."],
  },
};
