// The words of the Watch tab, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  stepInside: "들여다보기",
  searchTree: "탐색 트리",
  showBest: "최선의 수순 보기",
  showRule: "문제의 규칙대로 보기",
  rulesAndOutput: "규칙과 출력",
  playFromHere: "여기부터 직접 풀기",
  solutions: "해답",
  findAll: "모두 찾기",
  previousRound: "이전 회차",
  nextRound: "다음 회차",
  legend: "칸의 뜻",

  input: {
    title: "입력과 출력",
    label: "입력 (고치면 바로 반영됩니다)",
    tooLarge: "입력이 너무 커서 여기서는 고칠 수 없습니다.",
    lastLegal: "보드에는 마지막으로 읽은 입력이 나와 있습니다.",
    openAs: (game) => `${game} 문제로 열기`,
  },

  output: {
    title: "정답 출력",
    copy: "출력 복사",
    waiting: "아직 최적인지 확인되지 않았습니다",
    gap: (first, last) => `(케이스 ${first === last ? first : `${first}–${last}`}: 아직 미확정)`,
    progress: (done, total) => `케이스 ${total}개 중 ${done}개 완료`,
  },
};
