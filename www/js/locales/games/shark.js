// The words of Shark Middle School. The Korean is model-written.

/** @import { GameWords } from "../helpers/types.js" */

/** @type {GameWords} */
export const en = {
  task: [
    "Find the total score:",
    "the largest group of one colour is removed and scores its size squared, the rest fall, the board turns, and it repeats.",
  ],
  rules: [
    "A group is two or more cells joined by edges: one colour, and any rainbows (0). Its anchor is its highest, then leftmost, coloured cell.",
    "One group is removed and scores its size squared. Cells fall, the board turns a quarter counter-clockwise, and cells fall again. Black cells (-1) never fall.",
    "The problem's rule takes the largest group; then the one with most rainbows; then the largest anchor row; then the largest anchor column. The answer is the total score.",
  ],
  cell: "colour {text}",
  count: "{score} {score?point|points}",
  answer: "{value?point|points}",
  steps: {
    choice: "Move {move}: {chosen}.",
    candidate: "the group of {0} at {at}",
    onlyCandidate: "It is the only one.",
    decidedBy0: "It is the largest of {tied}.",
    decidedBy1:
      "It ties with {others} {others?other|others} on size, and has the most rainbows: {ours} against {next}.",
    decidedBy2:
      "It ties with {others} {others?other|others} on size and rainbows, and has the largest anchor row: {ours} against {next}.",
    decidedBy3:
      "It ties with {others} {others?other|others} on size, rainbows and anchor row, and has the largest anchor column: {ours} against {next}.",
    pop: "{cells} cells are removed, for {cells} × {cells} = {score} points.",
    turn: "The board turns a quarter counter-clockwise.",
  },
  whyGone: "in the chosen group of {size}",
  play: {
    prompt: "Pick a group to remove.",
    how: "Point or tap to aim at a group, and click or tap again to take it. Can you score more than the problem's rule?",
    confirm: "Take",
    aim: "The group of {size} at {at} scores {score}.",
  },
  examples: {
    "shark-first": ["One rainbow, three groups", "A rainbow belongs to a group of every colour that touches it."],
    "shark-ties": ["Four of one size", "Rainbows break the first tie, and anchors the next."],
    "shark-shelf": ["The black shelf", "Black cells stay in mid-air, and hold others up."],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "점수의 합을 구하세요.",
    "가장 큰 그룹을 제거해 크기의 제곱만큼 점수를 얻고, 중력과 회전을 적용합니다. 이 과정을 반복합니다.",
  ],
  rules: [
    "같은 색 블록과 무지개 블록(0)이 상하좌우로 2개 이상 연결되면 그룹입니다. 기준 블록은 일반 블록 중 가장 위, 그중 가장 왼쪽 블록입니다.",
    "그룹 하나를 제거하면 크기의 제곱만큼 점수를 얻습니다. 이어서 중력, 반시계 방향 90도 회전, 중력을 차례로 적용합니다. 검은색 블록(-1)은 떨어지지 않습니다.",
    "문제 조건에서는 크기, 무지개 블록 수, 기준 블록의 행, 열 순으로 비교해 가장 큰 그룹을 고릅니다. 정답은 점수의 합입니다.",
  ],
  cell: "{text}번 색",
  count: "{score}점",
  answer: "점수의 합",
  steps: {
    choice: "{move}턴: {chosen}.",
    candidate: "{at}의 {0}칸짜리 그룹",
    onlyCandidate: "그룹은 이것 하나뿐입니다.",
    decidedBy0: "그룹 {tied}개 중 가장 큽니다.",
    decidedBy1: "크기가 같은 {tied}개 중 무지개 블록이 가장 많습니다({ours} > {next}).",
    decidedBy2: "크기와 무지개 블록 수가 같은 {tied}개 중 기준 블록의 행이 가장 큽니다({ours} > {next}).",
    decidedBy3:
      "크기, 무지개 블록 수, 기준 블록의 행이 같은 {tied}개 중 기준 블록의 열이 가장 큽니다({ours} > {next}).",
    pop: "블록 {cells}개를 제거하고 {cells} × {cells} = {score}점을 얻습니다.",
    turn: "보드를 반시계 방향으로 90도 회전합니다.",
  },
  whyGone: "이번 턴에 고른 {size}칸짜리 그룹이라",
  play: {
    prompt: "제거할 그룹을 고르세요.",
    how: "그룹을 가리키거나 터치해서 고르고, 클릭하거나 한 번 더 터치하면 제거됩니다. 문제 조건대로 할 때보다 높은 점수에 도전해 보세요.",
    confirm: "제거",
    aim: "{at}의 {size}칸짜리 그룹을 제거하면 {score}점입니다.",
  },
  examples: {
    "shark-first": ["무지개 블록 공유", "무지개 블록 하나가 맞닿은 여러 색의 그룹에 모두 속합니다."],
    "shark-ties": ["크기가 같을 때", "무지개 블록 수를 먼저 비교하고, 그래도 같으면 기준 블록을 비교합니다."],
    "shark-shelf": ["검은색 블록", "검은색 블록은 공중에 그대로 남아 위의 블록을 받칩니다."],
  },
};
