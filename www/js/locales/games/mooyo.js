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
  headline: () => "연쇄 뒤의 보드",
  examples: {
    "mooyo-first": ["짧은 연쇄", "떨어질 때마다 다음 덩어리가 모입니다."],
    "mooyo-together": ["한꺼번에", "덩어리는 동시에 사라집니다. 하나씩 떨어뜨리면 다른 보드가 됩니다."],
    "mooyo-snake": ["뱀", "구불구불한 덩어리 하나가 큰 K를 겨우 넘습니다."],
    "mooyo-floating": ["공중에서", "떠 있는 칸은 첫 낙하 때까지 그 자리에 있습니다."],
    "mooyo-tall": ["탑", "100행에 걸친 아주 긴 연쇄입니다. 화면이 따라 움직입니다."],
  },
};
