// The longer texts of Ancient Ruins, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "ruins-first", steps: [2, 3, 4, 5] };

/** @type {GameDetails} */
export const en = {
  statement: {
    origin: "From Samsung's coding test of early 2024.",
    rules: [
      "A 5 × 5 board is full of pieces, each with a number from 1 to 7. Beside it, a wall lists M more such numbers. A relic is three or more equal pieces joined by edges, and is worth its number of pieces. Rows count from the top, and columns from the left. Each of K turns goes like this:",
      [
        "Choose one 3 × 3 block of the board, and an angle of 90°, 180° or 270° to turn it clockwise. Of these 27 choices, take the one after which all relics together are worth most, before any refill. If several tie, take the smallest angle; then the block whose centre has the smallest column; then the smallest row.",
        "If no choice makes a relic, the game ends at once. Otherwise turn the block.",
        "All relics go. Nothing falls.",
        "The wall's next numbers fill the gaps: column by column from the left, and each column from the bottom up. A number of the wall is used only once in the game.",
        "While the board has relics, repeat steps 3 and 4. The turn is worth all the relics that went in it.",
      ],
    ],
    input: [
      "The first line is “K M”. Five rows of five numbers follow, from the top. The last line has the wall's M numbers, in order.",
    ],
    output: [
      "Print each turn's worth on one line, with spaces between them. The turn that finds no relic, and those after it, print nothing.",
    ],
    limits: [
      "1 ≤ K ≤ 10",
      "10 ≤ M ≤ 300",
      "The first board has no relic, and the first turn finds one.",
      "The wall never runs out.",
    ],
    approach: [
      "Each turn tries 27 choices, each on a copy of the 25 cells and with one flood fill. Ten turns are 270 tries and some tens of thousands of steps. The difficulty is in the order of the tie-breaks and of the refill, not in the time.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    origin: "2024년 상반기 삼성 SW 역량테스트에 출제된 문제입니다.",
    rules: [
      "5 × 5 보드의 각 칸에 1부터 7까지의 숫자가 적힌 유물 조각이 있고, 벽면에도 같은 범위의 숫자가 M개 적혀 있습니다. 같은 조각이 상하좌우로 3개 이상 연결되면 유물이 되고, 유물의 가치는 조각의 개수입니다. 행 번호는 위에서부터, 열 번호는 왼쪽에서부터 셉니다. 다음 과정을 한 턴으로 하여 K턴을 진행합니다.",
      [
        "3 × 3 격자 하나와 시계 방향 회전 각도(90도, 180도, 270도)를 고릅니다. 27가지 중 회전 직후에 생기는 유물의 가치 합이 가장 큰 방법을 고릅니다. 그런 방법이 여러 개라면 각도가 작은 것, 중심의 열이 작은 것, 중심의 행이 작은 것 순으로 우선합니다.",
        "어떻게 회전해도 유물이 생기지 않으면 탐사를 즉시 종료합니다. 유물이 생기면 고른 대로 회전합니다.",
        "유물이 모두 사라집니다. 조각은 떨어지지 않습니다.",
        "벽면의 숫자를 순서대로 가져와 빈칸을 채웁니다. 왼쪽 열부터, 같은 열에서는 아래에서 위로 채웁니다. 한 번 쓴 숫자는 다음 턴에도 다시 쓰지 않습니다.",
        "유물이 더 생기지 않을 때까지 3번과 4번을 반복합니다. 이렇게 획득한 유물의 가치를 모두 더한 값이 그 턴의 가치입니다.",
      ],
    ],
    input: [
      "첫째 줄에 K와 M이 주어집니다. 다음 5개의 줄에는 맨 윗줄부터 숫자가 5개씩 주어집니다. 마지막 줄에는 벽면의 숫자 M개가 순서대로 주어집니다.",
    ],
    output: [
      "각 턴의 가치를 공백으로 구분해 한 줄에 출력합니다. 유물이 생기지 않은 턴부터는 아무것도 출력하지 않습니다.",
    ],
    limits: [
      "1 ≤ K ≤ 10",
      "10 ≤ M ≤ 300",
      "처음 보드에는 유물이 없고, 첫 턴에는 반드시 유물이 생깁니다.",
      "벽면의 숫자가 모자라는 경우는 없습니다.",
    ],
    approach: [
      "턴마다 보드를 복사해 27가지 회전을 모두 해 보고, 각각 BFS로 유물의 가치를 구합니다. 10턴이면 270번이고 연산량은 수만 번입니다. 시간보다는 회전의 우선순위와 조각을 채우는 순서에서 틀리기 쉽습니다.",
    ],
  },
  mistakes: {
    rowBeforeColumn: "가치가 같을 때 중심의 행을 열보다 먼저 비교하는 실수",
    centreBeforeAngle: "가치가 같을 때 중심 좌표를 각도보다 먼저 비교하는 실수",
    lastTieWins: "가치가 같을 때 각도, 열, 행이 가장 큰 회전을 고르는 실수(가장 작은 쪽이 우선)",
    largestAngleWins: "가치가 같을 때 각도가 가장 큰 회전을 고르는 실수(가장 작은 각도가 우선)",
    chosenByWholeChain: "1차 획득 가치 대신 연쇄 획득까지 더한 가치로 회전을 고르는 실수",
    chosenByLargestRelic: "모든 유물의 합 대신 가장 큰 유물 하나의 가치로 회전을 고르는 실수",
    turnsCounterClockwise: "격자를 반시계 방향으로 회전하는 실수",
    relicNeedsFour: "조각이 4개 이상일 때만 유물로 보는 실수(3개부터 유물)",
    filledFromTheTop: "각 열의 빈칸을 위에서부터 채우는 실수(아래가 먼저)",
    filledByRows: "빈칸을 열 단위가 아닌 행 단위로 채우는 실수",
    refillNeverChains: "빈칸을 한 번만 채우고 연쇄 획득 없이 턴을 끝내는 실수",
    wallRestarts: "턴마다 벽면의 숫자를 처음부터 다시 쓰는 실수",
    printsZero: "유물이 없는 턴에 0을 출력하는 실수(출력 없이 종료해야 함)",
    worthNotReset: "턴마다 가치를 초기화하지 않아 누적 합을 출력하는 실수",
    shallowCopy: "복사하지 않거나 얕은 복사를 해서, 회전을 시도할 때 원본 보드까지 바꾸는 실수",
  },
  trace: {
    betterTurn: "복사본을 [{row}][{col}] 중심으로 {degrees}도 회전하면 가치는 {worth}입니다. 최댓값을 갱신합니다.",
    worseTurn:
      "복사본을 [{row}][{col}] 중심으로 {degrees}도 회전하면 가치는 {worth}입니다. 최댓값 {most}보다 작습니다.",
    worthless: "복사본을 [{row}][{col}] 중심으로 {degrees}도 회전하면 유물이 생기지 않습니다.",
    tiedOnAngle: "[{row}][{col}] 중심 {degrees}도 회전도 가치가 {worth}이지만, 각도가 작은 쪽이 우선입니다.",
    tiedOnColumn:
      "[{row}][{col}] 중심 {degrees}도 회전도 가치가 {worth}이지만, 각도가 같으면 열이 작은 쪽이 우선입니다.",
    tiedOnRow: "[{row}][{col}] 중심 {degrees}도 회전도 가치가 {worth}이지만, 열까지 같으면 행이 작은 쪽이 우선입니다.",
    chosen: "27가지 중 [{r}][{c}] 중심 {degrees}도 회전을 고릅니다. 가치는 {most}입니다.",
    noneChosen: "27가지 중 유물이 생기는 회전이 없습니다.",
    ownTurn: "지금 보는 풀이에서는 대신 [{r}][{c}] 중심의 격자를 회전합니다.",
    relicTotal: "조각 하나의 가치가 1이므로 이번 턴의 합은 {total}입니다.",
    filled: ["[{r}][{c}] 칸은 채울 필요가 없습니다.", "왼쪽 열부터 아래에서 위로, {times}칸은 채울 필요가 없습니다."],
    refill: "[{r}][{c}] 칸에 벽면의 다음 숫자({value})를 채웁니다.",
    wallIsOut: "[{r}][{c}] 칸을 채울 숫자가 벽면에 남아 있지 않습니다.",
    collected: "남은 유물이 없습니다. 이번 턴의 가치는 {total}입니다.",
    endTurns: "이번 턴은 출력 없이 탐사를 종료합니다.",
    printTurns: "각 턴의 가치를 출력합니다.",
  },
};
