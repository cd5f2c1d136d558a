// The words of Ancient Ruins. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: [
    "Collect relics for {number} {number?turn|turns}:",
    "each turn rotates the 3×3 block that puts the most cells in relics, which are groups of 3 or more equal numbers.",
  ],
  rules: [
    "In each of {number} {number?turn|turns}, one 3 × 3 block turns clockwise by 90°, 180° or 270°. A relic is three or more equal cells joined by edges, and is worth its size.",
    "Relics are removed, and nothing falls. The wall's next numbers fill the gaps, by columns from the left, each from the bottom up. This repeats while there are relics.",
    "The problem's rule takes the choice worth most before any refill; then the smallest angle, column and row. The small number on a block's centre is the most that turning it is worth. The game ends early if no choice makes a relic. The answer is each turn's worth.",
  ],
  cell: "piece {text}",
  count: "{score} cells collected",
  answer: "cells collected",
  steps: {
    choice: "Turn {move}: {chosen}.",
    candidate: "{1}° around [{3}][{2}], worth {0}",
    decidedBy0: "No other of the {tied} choices is worth as much.",
    decidedBy1: "It ties with {others} {others?other|others} on worth, and has the smallest angle.",
    decidedBy2: "It ties with {others} {others?other|others} on worth and angle, and has the smallest column.",
    decidedBy3: "It ties with {others} {others?other|others} on worth, angle and column, and has the smallest row.",
    turn: "The block turns {degrees}° clockwise.",
    groups: "Round {round}: {count} {count?relic|relics}, of {sizes} cells.",
    pop: "{count} {count?relic|relics} taken, worth {score}.",
    refill: "The wall fills {count} {count?gap|gaps}: from the left, and from the bottom up.",
    wallRunsOut: "The wall runs out, and {count} {count?gap|gaps} cannot be filled.",
  },
  whyGone: "in a relic of {size}",
  earlyEnd: "It ends after {used} of {turns} {turns?turn|turns}, since no rotation makes a relic.",
  play: {
    prompt: "Pick the centre of a block to turn.",
    how: "Point or tap to see a block turned, and click or tap again to play it. A right click or X changes the angle.",
    confirm: "Turn",
    aim: "{degrees}° around {at} makes relics worth {score}.",
    aimForNothing: "{degrees}° around {at} makes no relic.",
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

/** @type {GameWords} */
export const ko = {
  task: [
    "{number}턴 동안 획득하는 유물의 가치를 구하세요.",
    "같은 숫자가 3개 이상 연결되면 유물입니다. 매 턴 유물 조각이 가장 많아지도록 3 × 3 격자를 회전합니다.",
  ],
  rules: [
    "{number}턴 동안 매 턴 3 × 3 격자 하나를 시계 방향으로 90도, 180도 또는 270도 회전합니다. 같은 조각이 상하좌우로 3개 이상 연결되면 유물이 되고, 가치는 조각의 개수입니다.",
    "유물은 사라지고, 중력은 없습니다. 빈칸은 왼쪽 열부터, 아래에서 위로 벽면의 숫자로 채웁니다. 유물이 더 생기지 않을 때까지 반복합니다.",
    "문제 조건에서는 1차 획득 가치가 가장 큰 회전을 고르고, 같으면 각도, 열, 행이 작은 순으로 우선합니다. 중심 칸의 작은 숫자는 그 격자를 회전해 얻는 최대 가치입니다. 유물을 만들 수 없으면 바로 종료합니다. 정답은 턴마다 획득한 가치입니다.",
  ],
  cell: "{text}번 조각",
  count: "획득한 조각 {score}개",
  answer: "유물 가치의 합",
  steps: {
    choice: "{move}턴: {chosen}.",
    candidate: "[{3}][{2}] 중심 {1}도 회전(가치 {0})",
    decidedBy0: "{tied}가지 중 가치가 가장 큽니다.",
    decidedBy1: "가치가 같은 {tied}가지 중 각도가 가장 작습니다.",
    decidedBy2: "가치와 각도가 같은 {tied}가지 중 열이 가장 작습니다.",
    decidedBy3: "가치, 각도, 열이 같은 {tied}가지 중 행이 가장 작습니다.",
    turn: "격자를 시계 방향으로 {degrees}도 회전합니다.",
    groups: "{round}차 획득: 유물이 {count}개 생겼습니다(조각 {sizes}개).",
    pop: "유물 {count}개를 획득합니다(가치 {score}).",
    refill: "빈칸 {count}개를 벽면의 숫자로 채웁니다. 왼쪽 열부터, 아래에서 위 순서입니다.",
    wallRunsOut: "벽면의 숫자가 모자라 {count}칸을 채우지 못합니다.",
  },
  whyGone: "조각 {size}개가 모여 유물이 되면서",
  earlyEnd: "어떻게 회전해도 유물이 생기지 않아 {turns}턴 중 {used}턴 만에 끝납니다.",
  play: {
    prompt: "회전할 격자의 중심을 고르세요.",
    how: "칸을 가리키거나 터치하면 회전한 모습이 보이고, 클릭하거나 한 번 더 터치하면 확정됩니다. 우클릭이나 X 키로 각도를 바꿉니다.",
    confirm: "회전",
    aim: "{at} 중심 {degrees}도 회전: 유물의 가치는 {score}입니다.",
    aimForNothing: "{at} 중심 {degrees}도 회전: 유물이 생기지 않습니다.",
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
