// The words of the Play tab, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  prompt: "구슬을 떨어뜨릴 열을 고르세요.",
  howShots: "열을 가리키면 깨질 벽돌이 보입니다. 클릭하거나 손가락을 떼면 쏩니다.",
  howPairs: "가리키거나 눌러서 조준하고, 클릭하거나 한 번 더 눌러 놓습니다. 오른쪽 클릭이나 ↑로 돌립니다.",
  aimShot: (col, count) => `${col}열은 벽돌 ${count}개를 깹니다.`,
  hinted: (placement) => `힌트, ${placement}`,
  column: (col) => `${col}열:`,
  columnValue: (left, isProven) =>
    isProven ? `이어서 최선을 다하면 ${left}개가 남습니다.` : `지금까지 찾은 최선은 ${left}개입니다(미확정).`,
  valuesExplained: "각 열에 쏘았을 때 끝에 남는 최소 벽돌 수입니다. ≤는 미확정입니다.",
  excessExplained: (fewest) => `각 열에 쏘면 ${fewest}개보다 몇 개 더 남는지입니다. ≤는 미확정입니다.`,
  cellsLeft: () => "개의 벽돌",
  yourScore: (moves, most) => `점 (${most ? `${most}턴 중 ${moves}턴` : `${moves}수`})`,
  rulesScore: (score) => `문제의 규칙으로는 ${score.toLocaleString("ko")}점`,
  againstRule(score, rule) {
    if (rule === null) return `${score}점을 얻었습니다.`;
    if (score === rule) return `${score}점으로 문제의 규칙과 같습니다.`;
    return score > rule
      ? `${score}점으로 문제의 규칙보다 ${score - rule}점 높습니다!`
      : `${score}점을 얻었습니다. 문제의 규칙으로는 ${rule}점입니다.`;
  },
  beatRule: "규칙을 이겼습니다!",
  byRule: (move) => `${move} 문제의 규칙이 고르는 수입니다.`,
  ruleFromHere: "여기서부터 문제의 규칙대로",
  angle: "각도 바꾸기",
  shotsLeft: (shots) => `구슬 ${shots}개 남음`,
  target: (left, isProven) => (isProven ? `최소 ${left}개까지 가능` : `지금까지의 최선은 ${left}개`),
  left: "왼쪽으로",
  right: "오른쪽으로",
  turnBack: "반대로 돌리기",
  turn: "쌍 돌리기",
  drop: "놓기",
  hint: "힌트",
  solveFromHere: "여기서부터 풀기",
  restart: "처음부터",
  again: "다시 도전",
  another: "다른 퍼즐",
  next: "다음",
  solved: "성공!",
  solvedIn: (moves) => `${moves}수 만에 성공했습니다!`,
  cleared: "보드를 모두 비웠습니다!",
  optimal: (left) => `${left}개 남았습니다. 이보다 잘할 수는 없습니다!`,
  couldBe: (left, best) => `${left}개 남았습니다. ${best}개까지 줄일 수 있습니다.`,
  ended: (left) => `${left}개 남았습니다. 더 좋은 수순은 아직 찾지 못했습니다.`,
  dead: "가운데 열이 가득 찼습니다. 되돌리거나 다시 도전하세요.",
  outOfPairs: "남은 쌍이 없습니다.",
  deadEnd: "여기서는 해답이 없습니다. 한 수 되돌려 보세요.",
  unsolvable: "이 퍼즐에는 해답이 없습니다.",
  notProven: "탐색을 멈출 때까지 찾은 최선의 수순이며, 최적인지는 확인되지 않았습니다.",
};
