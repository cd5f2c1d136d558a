// The words of the list of problems, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  title: "문제 목록",
  searchLabel: "문제 검색",
  search: "제목, 번호, 알고리즘으로 검색",
  progress: (passed, tried, all) => `전체 ${all}문제 · 통과 ${passed} · 시도 ${tried}`,
  found: (found, all) => (found === 0 ? "검색 결과가 없습니다." : `${all}문제 중 ${found}문제`),
  standings: { passed: "통과", tried: "시도" },
  techniques: {
    simulation: "시뮬레이션",
    bfs: "BFS",
    floodFill: "플러드 필",
    bruteForce: "완전 탐색",
    gravity: "중력",
    tieBreaks: "우선순위",
    queue: "큐",
  },
  backup: "백업…",
};
