// The words of Mooyo Mooyo. The Korean is model-written.

import * as groups from "./groups.js";

/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./mooyo-details.js");

/** @type {GameWords} */
export const en = {
  ...groups.en,
  cell: (digit) => `colour ${digit}`,
  task: (pop) => ["Find the final board:", groups.en.rule(pop)],
  headline: (rounds) => `${rounds === 1 ? "round leads" : "rounds lead"} to the final board`,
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
  ...groups.ko,
  cell: (digit) => `${digit}번 색`,
  task: (pop) => ["마지막 보드를 구하세요.", groups.ko.rule(pop)],
  headline: () => "마지막 보드까지의 연쇄 수",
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
