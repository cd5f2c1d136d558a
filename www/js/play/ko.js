// The words of the Play tab, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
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
