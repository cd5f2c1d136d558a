// Finding a problem by what someone types, in either language, whichever the page is in.

import { titleOf } from "../locales/titles.js";
import { en, ko } from "./words.js";

/** @import { GameDescription } from "../engine/engine.js" */

/** What else people call a judge or a technique. @type {Record<string, string[] | undefined>} */
const OTHER_NAMES = {
  BOJ: ["Baekjoon", "백준"],
  SWEA: ["SW Expert Academy"],
  Programmers: ["프로그래머스"],
  Codetree: ["코드트리"],
  simulation: ["implementation", "구현"],
  bfs: ["breadth-first search", "너비 우선 탐색"],
  floodFill: ["DFS", "BFS", "깊이 우선 탐색"],
  bruteForce: ["backtracking", "브루트포스", "백트래킹"],
  queue: ["deque", "덱"],
};

/** Korean titles are typed with or without their spaces. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {GameDescription} problem */
function namesOf({ game, source }) {
  const judges = [source.judge, ...(OTHER_NAMES[source.judge] ?? [])];
  const techniques = source.techniques.flatMap((code) => [
    en.techniques[code],
    ko.techniques[code],
    ...(OTHER_NAMES[code] ?? []),
  ]);
  // "백준 7576번" is how a Korean student names a problem.
  const numbered = judges.map((judge) => (source.number ? `${judge} ${source.number}번` : judge));
  return [game, titleOf(game, "en"), titleOf(game, "ko"), source.title, ...numbered, ...techniques];
}

/** @type {(problem: GameDescription, query: string) => boolean} */
export const matches = (problem, query) => matchesNames(namesOf(problem), query);

/** Whether each word of the query is part of one of the names. @type {(names: string[], query: string) => boolean} */
export function matchesNames(names, query) {
  return query
    .split(/\s+/)
    .map(plain)
    .every((word) => names.some((name) => plain(name).includes(word)));
}
