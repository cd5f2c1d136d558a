// The words of the Watch tab. The Korean is model-written.

import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  stepInside: "Step inside",
  searchTree: "Search tree",
  showBest: "Show the best moves",
  showRule: "Follow the problem's rule",
  rulesAndOutput: "Rules and output",
  playFromHere: "Play from here",
  solutions: "Solutions",
  findAll: "Find all",
  previousRound: "Previous round",
  nextRound: "Next round",
  legend: "What the cells mean",

  input: {
    title: "Input and output",
    label: "Input. The replay follows your edits.",
    tooLarge: "This input is too large to edit here.",
    lastLegal: "The board shows the last input that could be read.",
    openAs: (/** @type {string} */ game) => `Open it as ${game}`,
  },

  output: {
    title: "Judge output",
    copy: "Copy output",
    waiting: "The best answer is not proven yet",
    gap: (first, last) => `(${first === last ? `case ${first}` : `cases ${first}–${last}`}: not proven yet)`,
    progress: (done, total) => `${done} of ${total} cases solved`,
  },
};

/** @type {typeof en} */
const ko = {
  stepInside: "코드로 보기",
  searchTree: "탐색 트리",
  showBest: "가장 좋은 풀이 보기",
  showRule: "문제 조건대로 보기",
  rulesAndOutput: "규칙과 출력",
  playFromHere: "여기부터 직접 풀기",
  solutions: "풀이",
  findAll: "모두 찾기",
  previousRound: "이전 회차",
  nextRound: "다음 회차",
  legend: "범례",

  input: {
    title: "입력과 출력",
    label: "입력(고치면 바로 반영됩니다)",
    tooLarge: "입력이 너무 커서 여기서는 고칠 수 없습니다.",
    lastLegal: "보드에는 오류가 나기 전의 입력이 표시됩니다.",
    openAs: (game) => `${game} 문제로 열기`,
  },

  output: {
    title: "정답 출력",
    copy: "출력 복사",
    waiting: "아직 최적해인지 확인하지 못했습니다",
    gap: (first, last) => `(${first === last ? first : `${first}~${last}`}번 케이스: 아직 미확정)`,
    progress: (done, total) => `케이스 ${total}개 중 ${done}개 완료`,
  },
};

export const say = wordTable({ en, ko });
