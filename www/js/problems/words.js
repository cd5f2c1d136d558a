// The words of the list of problems. The Korean is model-written.

import { counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @import { Technique } from "../../pkg/viewer.js" */

/** @satisfies {import("../locales/words.js").Table} */
export const en = {
  title: "Problems",
  searchLabel: "Search the problems",
  search: "Name, number or technique",
  progress: (passed, tried, all) => `${counted(all, "problem")} · ${passed} passed · ${tried} tried`,
  found: (found, all) => (found === 0 ? "No problem matches." : `${found} of ${all}`),
  standings: { passed: "Passed", tried: "Tried" },
  /** @type {Record<Technique, string>} */
  techniques: {
    simulation: "simulation",
    bfs: "BFS",
    floodFill: "flood fill",
    bruteForce: "brute force",
    gravity: "gravity",
    tieBreaks: "tie-breaks",
    queue: "queue",
  },
  backup: "Backup…",
};

/** @type {typeof en} */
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

export const say = wordTable({ en, ko });
