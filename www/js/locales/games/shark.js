// The words of Shark Middle School. The Korean is model-written.

import { counted, place, tiedBefore } from "../helpers/format.js";

/** @import { Candidate } from "../../engine/engine.js" */
/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./shark-details.js");

/** @type {(group: Candidate) => string} */
const named = ({ keys, cells }) => `the group of ${keys[0]} at ${place(cells[0])}`;

/** @type {(groups: Candidate[], decidedBy: number | null) => string} */
function whyFirst(groups, decidedBy) {
  if (decidedBy === null) return "It is the only one.";
  if (decidedBy === 0) return `It is the largest of ${groups.length}.`;
  const [ours, next] = groups.map(({ keys }) => keys[decidedBy]);
  const tie = ["size", "size and rainbows", "size, rainbows and anchor row"][decidedBy - 1];
  const edge = ["the most rainbows", "the largest anchor row", "the largest anchor column"];
  const others = counted(tiedBefore(groups, decidedBy) - 1, "other");
  return `It ties with ${others} on ${tie}, and has ${edge[decidedBy - 1]}: ${ours} against ${next}.`;
}

/** @type {GameWords} */
export const en = {
  cell: (digit) => `colour ${digit}`,
  rules: () => [
    "A group is two or more cells joined by edges: one colour, and any rainbows (0). Its anchor is its highest, then leftmost, coloured cell.",
    "One group is removed and scores its size squared. Cells fall, the board turns a quarter counter-clockwise, and cells fall again. Black cells (-1) never fall.",
    "The problem's rule takes the largest group; then the one with most rainbows; then the largest anchor row; then the largest anchor column. The answer is the total score.",
  ],
  task: () => [
    "Find the total score:",
    "the largest group of one colour is removed and scores its size squared, the rest fall, the board turns, and it repeats.",
  ],
  now: ({ score }) => [score, score === 1 ? "point" : "points"],
  headline: (points) => (points === 1 ? "point" : "points"),
  step({ id, event }) {
    if (event.kind === "turn") return "The board turns a quarter counter-clockwise.";
    if (event.kind === "pop") {
      const size = event.groups[0].cells.length;
      return `${size} cells are removed, for ${size} × ${size} = ${counted(event.score, "point")}.`;
    }
    if (event.kind !== "choice") return undefined;
    const { candidates, chosen, decidedBy } = event;
    const why = chosen > 0 ? `The problem's rule would take ${named(candidates[0])}.` : whyFirst(candidates, decidedBy);
    return `Move ${id.move}: ${named(candidates[chosen])}. ${why}`;
  },
  whyGone: (size) => `in the chosen group of ${size}`,
  play: {
    prompt: "Pick a group to remove.",
    how: "Point or tap to aim at a group, and click or tap again to take it. Can you score more than the problem's rule?",
    confirm: "Take",
    aim: ({ cells }, { score }) => `The group of ${cells.length} at ${place(cells[0])} scores ${score}.`,
  },
  examples: {
    "shark-first": ["One rainbow, three groups", "A rainbow belongs to a group of every colour that touches it."],
    "shark-ties": ["Four of one size", "Rainbows break the first tie, and anchors the next."],
    "shark-shelf": ["The black shelf", "Black cells stay in mid-air, and hold others up."],
  },
};

/** @type {(group: Candidate) => string} */
const namedInKorean = ({ keys, cells }) => `${place(cells[0])}의 ${keys[0]}칸 그룹`;

/** @type {(groups: Candidate[], decidedBy: number | null) => string} */
function whyFirstInKorean(groups, decidedBy) {
  if (decidedBy === null) return "하나뿐인 그룹입니다.";
  if (decidedBy === 0) return `${groups.length}개 중 가장 큽니다.`;
  const [ours, next] = groups.map(({ keys }) => keys[decidedBy]);
  const tie = ["크기가", "크기와 무지개 수가", "크기, 무지개 수, 기준 블록의 행이"][decidedBy - 1];
  const edge = ["무지개가 가장 많습니다", "기준 블록의 행이 가장 큽니다", "기준 블록의 열이 가장 큽니다"];
  return `${tie} 같은 ${tiedBefore(groups, decidedBy)}개 중 ${edge[decidedBy - 1]}(${ours} 대 ${next}).`;
}

/** @type {GameWords} */
export const ko = {
  cell: (digit) => `${digit}번 색`,
  rules: () => [
    "그룹은 상하좌우로 이어진 두 칸 이상으로, 한 가지 색과 무지개(0)로 이루어집니다. 기준 블록은 색이 있는 칸 중 가장 위, 그중 가장 왼쪽 칸입니다.",
    "그룹 하나가 사라지며 크기의 제곱만큼 점수를 얻습니다. 칸이 떨어지고, 보드가 반시계 방향으로 90도 돌고, 다시 떨어집니다. 검은 칸(-1)은 떨어지지 않습니다.",
    "문제의 규칙은 크기, 무지개 수, 기준 블록의 행, 기준 블록의 열이 가장 큰 그룹을 그 순서대로 고릅니다. 정답은 점수의 합입니다.",
  ],
  task: () => [
    "점수의 합을 구하세요.",
    "가장 큰 그룹을 없애 크기의 제곱만큼 점수를 얻고, 중력과 회전을 적용하기를 반복합니다.",
  ],
  now: ({ score }) => [score, "점"],
  headline: () => "점",
  step({ id, event }) {
    if (event.kind === "turn") return "보드가 반시계 방향으로 90도 돕니다.";
    if (event.kind === "pop") {
      const size = event.groups[0].cells.length;
      return `${size}칸이 사라져 ${size} × ${size} = ${event.score}점을 얻습니다.`;
    }
    if (event.kind !== "choice") return undefined;
    const { candidates, chosen, decidedBy } = event;
    const why =
      chosen > 0
        ? `문제의 규칙이라면 ${namedInKorean(candidates[0])}을 고릅니다.`
        : whyFirstInKorean(candidates, decidedBy);
    return `${id.move}번째 수: ${namedInKorean(candidates[chosen])}. ${why}`;
  },
  whyGone: (size) => `선택된 ${size}칸 그룹에 속해`,
  play: {
    prompt: "없앨 그룹을 고르세요.",
    how: "그룹을 가리키거나 눌러서 고르고, 클릭하거나 한 번 더 눌러 없앱니다. 문제의 규칙보다 높은 점수에 도전해 보세요.",
    confirm: "없애기",
    aim: ({ cells }, { score }) => `${place(cells[0])}의 ${cells.length}칸 그룹은 ${score}점입니다.`,
  },
  examples: {
    "shark-first": ["무지개 하나, 그룹 셋", "무지개는 닿아 있는 모든 색의 그룹에 속합니다."],
    "shark-ties": ["크기가 같은 넷", "첫 동점은 무지개 수로, 그다음은 기준 블록으로 가립니다."],
    "shark-shelf": ["검은 선반", "검은 칸은 공중에 그대로 남아 위의 칸을 받칩니다."],
  },
};
