// The words of the Play tab. The Korean is model-written.

import { counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  prompt: "Pick a column to drop a marble.",
  howShots: "Point at a column to see what would break. Click, or lift your finger, to shoot.",
  howPairs: "Point or tap to aim, and click or tap again to drop. A right click or ↑ turns the pair.",
  aimShot: (col, count) => `Column ${col} breaks ${counted(count, "brick")}.`,
  /** @type {(placement: string) => string} */
  hinted: (placement) => `Hint, ${placement}`,
  column: (col) => `Column ${col}:`,
  /** @type {(left: number, isProven: boolean) => string} */
  columnValue: (left, isProven) =>
    isProven ? `The best from there leaves ${left}.` : `The best found from there leaves ${left}; not proven.`,
  valuesExplained:
    "Each number is the fewest bricks that you can end with by shooting there. ≤ means that fewer may be possible.",
  excessExplained: (fewest) =>
    `How many more than ${fewest} bricks each column ends with, at best. ≤ means that fewer may be possible.`,
  cellsLeft: (left) => `brick${left === 1 ? "" : "s"}`,
  /** @type {(moves: number, most: number | null) => string} */
  yourScore: (moves, most) => `scored in ${most ? `${moves} of ${counted(most, "turn")}` : counted(moves, "move")}`,
  rulesScore: (score) => `The problem's rule scores ${score.toLocaleString("en")}`,
  /** @type {(score: number, rule: number | null) => string} */
  againstRule(score, rule) {
    if (rule === null) return `You scored ${score}.`;
    if (score === rule) return `You scored ${score}, the same as the problem's rule.`;
    return score > rule
      ? `You scored ${score}, and beat the problem's rule by ${score - rule}!`
      : `You scored ${score}, and the problem's rule ${rule}.`;
  },
  beatRule: "Beat the rule!",
  /** @type {(move: string) => string} */
  byRule: (move) => `${move} The problem's rule takes this one.`,
  ruleFromHere: "Follow the problem's rule from here",
  angle: "Change the angle",
  shotsLeft: (shots) => `${counted(shots, "shot")} left`,
  /** @type {(left: number, isProven: boolean) => string} */
  target: (left, isProven) => (isProven ? `The best possible is ${left}` : `The best found so far is ${left}`),
  left: "Move left",
  right: "Move right",
  turnBack: "Turn it the other way",
  turn: "Turn the pair",
  drop: "Drop",
  hint: "Hint",
  solveFromHere: "Solve from here",
  restart: "Start over",
  again: "Try again",
  another: "Another puzzle",
  next: "Next",
  solved: "Solved!",
  solvedIn: (moves) => `Solved in ${counted(moves, "move")}!`,
  cleared: "You cleared the board!",
  optimal: (left) => `${left} left. Nobody can do better!`,
  couldBe: (left, best) => `${left} left, but ${best} is possible.`,
  ended: (left) => `${left} left. Nothing better has been found.`,
  dead: "The middle column is full. Undo, or try again.",
  outOfPairs: "There are no pairs left.",
  deadEnd: "There is no solution from here. Undo a move.",
  unsolvable: "This puzzle has no solution.",
  notProven: "These are the best moves found before the search stopped. Better ones may exist.",
};

/** @type {typeof en} */
const ko = {
  prompt: "구슬을 떨어뜨릴 열을 고르세요.",
  howShots: "열을 가리키면 깨질 벽돌이 보입니다. 클릭하거나 손가락을 떼면 구슬을 쏩니다.",
  howPairs: "마우스나 터치로 위치를 정하고, 클릭하거나 한 번 더 터치하면 떨어집니다. 우클릭이나 ↑ 키로 회전합니다.",
  aimShot: (col, count) => `${col}열에 쏘면 벽돌 ${count}개가 깨집니다.`,
  hinted: (placement) => `힌트, ${placement}`,
  column: (col) => `${col}열:`,
  columnValue: (left, isProven) =>
    isProven
      ? `끝까지 가장 잘 쏘면 ${left}개가 남습니다.`
      : `지금까지 찾은 풀이로는 ${left}개가 남고, 더 줄어들 수도 있습니다.`,
  valuesExplained:
    "숫자는 그 열에 쏘았을 때 마지막에 남는 벽돌의 최소 개수입니다. ≤ 표시는 더 줄어들 수도 있다는 뜻입니다.",
  excessExplained: (fewest) =>
    `숫자는 그 열에 쏘았을 때 ${fewest}개보다 최소 몇 개가 더 남는지 나타냅니다. ≤ 표시는 더 줄어들 수도 있다는 뜻입니다.`,
  cellsLeft: () => "남은 벽돌",
  yourScore: (moves, most) => `내 점수(${most ? `${moves}/${most}` : moves}턴)`,
  rulesScore: (score) => `문제 조건대로 하면 ${score.toLocaleString("ko")}점`,
  againstRule(score, rule) {
    if (rule === null) return `${score}점을 얻었습니다.`;
    if (score === rule) return `${score}점입니다. 문제 조건대로 했을 때와 같습니다.`;
    return score > rule
      ? `${score}점입니다. 문제 조건대로 했을 때보다 ${score - rule}점 높습니다!`
      : `${score}점입니다. 문제 조건대로 하면 ${rule}점입니다.`;
  },
  beatRule: "정답보다 높은 점수!",
  byRule: (move) => `${move} 문제 조건대로라면 이렇게 고릅니다.`,
  ruleFromHere: "여기부터 문제 조건대로",
  angle: "각도 변경",
  shotsLeft: (shots) => `구슬 ${shots}개 남음`,
  target: (left, isProven) => (isProven ? `${left}개까지 줄일 수 있습니다` : `지금까지 찾은 최솟값은 ${left}개입니다`),
  left: "왼쪽 이동",
  right: "오른쪽 이동",
  turnBack: "반대로 회전",
  turn: "회전",
  drop: "놓기",
  hint: "힌트",
  solveFromHere: "여기부터 자동 풀이",
  restart: "처음부터",
  again: "다시 도전",
  another: "다른 퍼즐",
  next: "다음",
  solved: "성공!",
  solvedIn: (moves) => `${moves}턴 만에 성공했습니다!`,
  cleared: "벽돌을 모두 깼습니다!",
  optimal: (left) => `${left}개 남았습니다. 최적해입니다!`,
  couldBe: (left, best) => `${left}개 남았습니다. ${best}개까지 줄일 수 있습니다.`,
  ended: (left) => `${left}개 남았습니다. 더 좋은 풀이는 아직 찾지 못했습니다.`,
  dead: "가운데 열이 가득 찼습니다. 한 턴 되돌리거나 다시 도전하세요.",
  outOfPairs: "남은 뿌요가 없습니다.",
  deadEnd: "이 상태에서는 풀 수 없습니다. 한 턴 되돌려 보세요.",
  unsolvable: "풀 수 없는 퍼즐입니다.",
  notProven: "탐색을 멈출 때까지 찾은 가장 좋은 풀이입니다. 더 좋은 풀이가 있을 수도 있습니다.",
};

export const say = wordTable({ en, ko });
