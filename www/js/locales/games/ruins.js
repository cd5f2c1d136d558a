// The words of Ancient Ruins. The Korean is model-written.

import { counted, place, tiedBefore } from "../helpers/format.js";

/** @import { Candidate } from "../../engine/engine.js" */
/** @import { GameWords } from "./types.js" */

export const importDetails = () => import("./ruins-details.js");

/** @type {(turn: Candidate) => string} */
const named = ({ keys: [worth, degrees, col, row] }) => `${degrees}° around ${place({ row, col })}, worth ${worth}`;

/** @type {(turns: Candidate[], decidedBy: number | null) => string} */
function whyFirst(turns, decidedBy) {
  if (!decidedBy) return `No other of the ${turns.length} choices is worth as much.`;
  const tie = ["worth", "worth and angle", "worth, angle and column"][decidedBy - 1];
  const edge = ["angle", "column", "row"][decidedBy - 1];
  return `It ties with ${counted(tiedBefore(turns, decidedBy) - 1, "other")} on ${tie}, and has the smallest ${edge}.`;
}

/** @type {GameWords} */
export const en = {
  cell: (digit) => `piece ${digit}`,
  rules: (turns) => [
    `In each of ${typeof turns === "string" ? `${turns} turns` : counted(turns, "turn")}, one 3 × 3 block turns clockwise by 90°, 180° or 270°. A relic is three or more equal cells joined by edges, and is worth its size.`,
    "Relics are removed, and nothing falls. The wall's next numbers fill the gaps, by columns from the left, each from the bottom up. This repeats while there are relics.",
    "The problem's rule takes the choice worth most before any refill; then the smallest angle, column and row. The small number on a block's centre is the most that turning it is worth. The game ends early if no choice makes a relic. The answer is each turn's worth.",
  ],
  task: (turns) => [
    `Collect relics for ${counted(turns, "turn")}:`,
    "each turn rotates the 3×3 block that puts the most cells in relics, which are groups of 3 or more equal numbers.",
  ],
  earlyEnd: (used, turns) => `It ends after ${used} of ${counted(turns, "turn")}, since no rotation makes a relic.`,
  now: ({ score }) => `${score} cells collected`,
  headline: () => "cells collected",
  step({ id, event }) {
    if (event.kind === "turn") return `The block turns ${event.degrees}° clockwise.`;
    if (event.kind === "groups") {
      const sizes = event.groups.map(({ cells }) => cells.length).join(" + ");
      return `Round ${id.round}: ${counted(event.groups.length, "relic")}, of ${sizes} cells.`;
    }
    if (event.kind === "pop") return `${counted(event.groups.length, "relic")} taken, worth ${event.score}.`;
    if (event.kind === "refill") {
      if (event.missing > 0) return `The wall runs out, and ${counted(event.missing, "gap")} cannot be filled.`;
      return `The wall fills ${counted(event.landed.length, "gap")}: from the left, and from the bottom up.`;
    }
    if (event.kind !== "choice") return undefined;
    const { candidates, chosen, decidedBy } = event;
    const why = chosen > 0 ? `The problem's rule would take ${named(candidates[0])}.` : whyFirst(candidates, decidedBy);
    return `Turn ${id.move}: ${named(candidates[chosen])}. ${why}`;
  },
  whyGone: (size) => `in a relic of ${size}`,
  play: {
    prompt: "Pick the centre of a block to turn.",
    how: "Point or tap to see a block turned, and click or tap again to play it. A right click or X changes the angle.",
    confirm: "Turn",
    aim: ({ cells, turn }, { score }) =>
      `${90 * turn}° around ${place(cells[0])} ${score ? `makes relics worth ${score}` : "makes no relic"}.`,
  },
  examples: {
    "ruins-first": ["From the wall", "One turn makes a relic, and the refill makes more."],
    "ruins-ties": [
      "Tied choices",
      "Several rotations are worth the same. The angle decides, then the column, then the row.",
    ],
    "ruins-greedy": ["Beat the rule", "The problem's rule takes the most at once. Another first turn ends with more."],
  },
};

/** @type {(turn: Candidate) => string} */
const namedInKorean = ({ keys: [worth, degrees, col, row] }) =>
  `${place({ row, col })} 중심 ${degrees}도 회전(가치 ${worth})`;

/** @type {(turns: Candidate[], decidedBy: number | null) => string} */
function whyFirstInKorean(turns, decidedBy) {
  if (!decidedBy) return `${turns.length}가지 중 가치가 가장 큽니다.`;
  const tie = ["가치가", "가치와 각도가", "가치, 각도, 열이"][decidedBy - 1];
  const edge = ["각도가", "열이", "행이"][decidedBy - 1];
  return `${tie} 같은 ${tiedBefore(turns, decidedBy)}가지 중 ${edge} 가장 작습니다.`;
}

/** @type {GameWords} */
export const ko = {
  cell: (digit) => `${digit}번 조각`,
  rules: (turns) => [
    `${turns}턴 동안 매 턴 3 × 3 격자 하나를 시계 방향으로 90도, 180도 또는 270도 회전합니다. 같은 조각이 상하좌우로 3개 이상 연결되면 유물이 되고, 가치는 조각의 개수입니다.`,
    "유물은 사라지고, 중력은 없습니다. 빈칸은 왼쪽 열부터, 아래에서 위로 벽면의 숫자로 채웁니다. 유물이 더 생기지 않을 때까지 반복합니다.",
    "문제 조건에서는 1차 획득 가치가 가장 큰 회전을 고르고, 같으면 각도, 열, 행이 작은 순으로 우선합니다. 중심 칸의 작은 숫자는 그 격자를 회전해 얻는 최대 가치입니다. 유물을 만들 수 없으면 바로 종료합니다. 정답은 턴마다 획득한 가치입니다.",
  ],
  task: (turns) => [
    `${turns}턴 동안 획득하는 유물의 가치를 구하세요.`,
    "같은 숫자가 3개 이상 연결되면 유물입니다. 매 턴 유물 조각이 가장 많아지도록 3 × 3 격자를 회전합니다.",
  ],
  earlyEnd: (used, turns) => `어떻게 회전해도 유물이 생기지 않아 ${turns}턴 중 ${used}턴 만에 끝납니다.`,
  now: ({ score }) => `획득한 조각 ${score}개`,
  headline: () => "유물 가치의 합",
  step({ id, event }) {
    if (event.kind === "turn") return `격자를 시계 방향으로 ${event.degrees}도 회전합니다.`;
    if (event.kind === "groups") {
      const sizes = event.groups.map(({ cells }) => cells.length).join(" + ");
      return `${id.round}차 획득: 유물이 ${event.groups.length}개 생겼습니다(조각 ${sizes}개).`;
    }
    if (event.kind === "pop") return `유물 ${event.groups.length}개를 획득합니다(가치 ${event.score}).`;
    if (event.kind === "refill") {
      if (event.missing > 0) return `벽면의 숫자가 모자라 ${event.missing}칸을 채우지 못합니다.`;
      return `빈칸 ${event.landed.length}개를 벽면의 숫자로 채웁니다. 왼쪽 열부터, 아래에서 위 순서입니다.`;
    }
    if (event.kind !== "choice") return undefined;
    const { candidates, chosen, decidedBy } = event;
    const why =
      chosen > 0
        ? `문제 조건대로라면 ${namedInKorean(candidates[0])}을 고릅니다.`
        : whyFirstInKorean(candidates, decidedBy);
    return `${id.move}턴: ${namedInKorean(candidates[chosen])}. ${why}`;
  },
  whyGone: (size) => `조각 ${size}개가 모여 유물이 되면서`,
  play: {
    prompt: "회전할 격자의 중심을 고르세요.",
    how: "칸을 가리키거나 터치하면 회전한 모습이 보이고, 클릭하거나 한 번 더 터치하면 확정됩니다. 우클릭이나 X 키로 각도를 바꿉니다.",
    confirm: "회전",
    aim: ({ cells, turn }, { score }) =>
      `${place(cells[0])} 중심 ${90 * turn}도 회전: ${score ? `유물의 가치는 ${score}입니다` : "유물이 생기지 않습니다"}.`,
  },
  examples: {
    "ruins-first": ["연쇄 획득", "한 번 회전해 유물을 얻고 나면, 새로 채운 조각이 또 유물이 됩니다."],
    "ruins-ties": ["가치가 같을 때", "가치가 같은 회전이 여러 개입니다. 각도, 열, 행 순으로 비교합니다."],
    "ruins-greedy": [
      "정답보다 높은 점수",
      "문제 조건은 당장 가치가 가장 큰 회전을 고릅니다. 첫 턴을 바꾸면 더 많이 얻을 수 있습니다.",
    ],
  },
};
