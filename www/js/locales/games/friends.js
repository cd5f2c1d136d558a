// The words of Friends 4 Block. The Korean is model-written.

import { counted } from "../helpers/format.js";

/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./friends-details.js");

/** @type {GameWords} */
export const en = {
  cell: (letter) => letter,
  rules: () => [
    "Every 2 × 2 square of one letter is removed, all at once. Squares may overlap. Then everything falls, and it repeats until there is no square.",
  ],
  task: () => [
    "Count the blocks that are removed:",
    "every 2×2 square of one letter is removed, the rest fall, and it repeats.",
  ],
  now: ({ gone }) => [gone, gone === 1 ? "block removed" : "blocks removed"],
  headline: (cells) => (cells === 1 ? "block is removed" : "blocks are removed"),
  step({ id, event }, nameOf) {
    if (event.kind !== "squares") return undefined;
    const { squares } = event;
    const cells = new Set(squares.flatMap((square) => square.cells.map(({ row, col }) => `${row} ${col}`))).size;
    const letters = [...new Set(squares.map(({ colour }) => nameOf(colour)))].join(", ");
    const overlap =
      cells < 4 * squares.length ? ` They overlap, so that is ${cells} cells, not ${4 * squares.length}.` : "";
    return `Round ${id.round}: ${counted(squares.length, "square")} of ${letters}.${overlap}`;
  },
  whyGone: () => "in a 2 × 2 square of one letter",
  examples: {
    "friends-first": ["Three rounds", "Each fall closes up the next square."],
    "friends-overlap": ["Shared cells", "Squares overlap, and a shared cell counts once."],
    "friends-ring": ["A ring is no square", "However large a group is, only its 2 × 2 squares are removed."],
  },
};

/** @type {GameWords} */
export const ko = {
  cell: (letter) => letter,
  rules: () => [
    "같은 글자로 된 2 × 2 정사각형은 모두 동시에 사라집니다. 정사각형은 겹쳐도 됩니다. 그 뒤에 모두 떨어지고, 정사각형이 없을 때까지 반복합니다.",
  ],
  task: () => [
    "블록은 모두 몇 개 지워질까요?",
    "같은 글자가 2 × 2로 모이면 지워지고, 남은 블록이 떨어지기를 반복합니다.",
  ],
  now: ({ gone }) => [gone, "칸 사라짐"],
  headline: () => "칸이 사라집니다",
  step({ id, event }, nameOf) {
    if (event.kind !== "squares") return undefined;
    const { squares } = event;
    const cells = new Set(squares.flatMap((square) => square.cells.map(({ row, col }) => `${row} ${col}`))).size;
    const letters = [...new Set(squares.map(({ colour }) => nameOf(colour)))].join(", ");
    const overlap =
      cells < 4 * squares.length ? ` 서로 겹치므로 ${4 * squares.length}칸이 아니라 ${cells}칸입니다.` : "";
    return `${id.round}라운드: 정사각형이 ${squares.length}개 있습니다(${letters}).${overlap}`;
  },
  whyGone: () => "같은 글자의 2 × 2 정사각형에 속해",
  examples: {
    "friends-first": ["세 라운드", "떨어질 때마다 다음 정사각형이 만들어집니다."],
    "friends-overlap": ["겹치는 칸", "정사각형은 겹칠 수 있고, 겹친 칸은 한 번만 셉니다."],
    "friends-ring": ["고리는 정사각형이 아니다", "덩어리가 아무리 커도 2 × 2 정사각형만 사라집니다."],
  },
};
