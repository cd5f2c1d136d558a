// The longer texts of Brick Breaker, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "bricks-gap", steps: [0, 1, 2] };

/** @type {GameDetails} */
export const en = {
  statement: {
    origin: "A practice problem for Samsung's coding test.",
    rules: [
      "A board of W columns and H rows holds bricks, each with a number from 1 to 9. You drop N marbles, one after another, each into a column of your choice. A column may be chosen again. For each marble:",
      [
        "The marble breaks the top brick of its column. In an empty column it does nothing.",
        "A broken brick with the number v breaks every brick within v − 1 cells above it, below it, and to its left and right. Neither gaps nor other bricks stop the blast.",
        "Those bricks blast in the same way, and so on. No brick moves meanwhile.",
        "When all blasts are over, the bricks that are left fall straight down as far as they can.",
      ],
      "Leave as few bricks as possible.",
    ],
    input: [
      "The first line has the number of cases, T. Each case is a line “N W H”, and then H rows of W numbers, from the top. A 0 is an empty cell.",
    ],
    output: [
      "For each case, print a line with “#”, the case's number from 1, a space, and the fewest bricks that can be left.",
    ],
    limits: [
      "1 ≤ N ≤ 4",
      "2 ≤ W ≤ 12",
      "2 ≤ H ≤ 15",
      "No brick starts above an empty cell.",
      "The time limit is for 50 cases together.",
    ],
    approach: [
      "Try every line of shots by a depth-first search, on a copy of the board. That is W^N lines, at most 20,736, and 22,620 shots in all. A shot is a breadth-first search over the bricks that blast, and one pass of gravity, so it costs a few passes over at most 180 cells. A case takes some ten million steps.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    origin: "모의 SW 역량테스트 문제입니다.",
    rules: [
      "가로 W칸, 세로 H칸인 보드에 1부터 9까지의 숫자가 적힌 벽돌이 쌓여 있습니다. 구슬 N개를 원하는 열에 하나씩 떨어뜨립니다. 같은 열을 여러 번 골라도 됩니다. 구슬을 떨어뜨리면 다음 과정이 진행됩니다.",
      [
        "구슬은 그 열의 맨 위 벽돌을 깹니다. 빈 열에서는 아무 일도 일어나지 않습니다.",
        "v가 적힌 벽돌이 깨지면 상하좌우로 v − 1칸 안에 있는 벽돌이 모두 깨집니다. 사이에 빈칸이나 다른 벽돌이 있어도 막히지 않습니다.",
        "그렇게 깨진 벽돌도 같은 방식으로 이어서 터집니다. 그동안 벽돌은 움직이지 않습니다.",
        "폭발이 모두 끝나면 남은 벽돌이 아래로 끝까지 떨어집니다.",
      ],
      "남는 벽돌 개수의 최솟값을 구하세요.",
    ],
    input: [
      "첫째 줄에 테스트 케이스의 개수 T가 주어집니다. 각 테스트 케이스의 첫째 줄에는 N, W, H가 주어지고, 다음 H개의 줄에는 맨 윗줄부터 숫자가 W개씩 주어집니다. 0은 빈칸입니다.",
    ],
    output: [
      "테스트 케이스마다 한 줄에 “#”과 케이스 번호(1부터)를 출력하고, 한 칸 띄운 뒤 남는 벽돌의 최소 개수를 출력합니다.",
    ],
    limits: [
      "1 ≤ N ≤ 4",
      "2 ≤ W ≤ 12",
      "2 ≤ H ≤ 15",
      "처음에 공중에 떠 있는 벽돌은 없습니다.",
      "시간 제한은 테스트 케이스 50개를 합친 기준입니다.",
    ],
    approach: [
      "보드를 복사해 가며 DFS로 쏘는 순서를 완전 탐색합니다(중복 순열). 경우의 수는 W^N으로 최대 20,736가지이고, 구슬은 모두 22,620번 쏩니다. 한 번 쏠 때마다 BFS로 벽돌을 터뜨리고 중력을 적용하므로 최대 180칸을 몇 번 순회합니다. 케이스 하나의 연산량은 천만 번 정도입니다.",
    ],
  },
  mistakes: {
    earlyClearLost: "벽돌을 일찍 다 깬 경우를 놓치는 실수(빈 열은 건너뛰면서 N번을 다 쏜 뒤에만 최솟값 갱신)",
    earlyClearPrintsInitial: "벽돌을 일찍 다 깬 경우를 놓쳐서 최솟값 변수의 초깃값을 그대로 출력하는 실수",
    spareShotsSubtracted: "벽돌을 다 깬 뒤에도 남은 구슬마다 벽돌 개수를 하나씩 빼는 실수",
    bestNotReset: "테스트 케이스마다 최솟값을 초기화하지 않는 실수",
    boardNotRestored: "다음 열을 시도하기 전에 보드를 원상 복구하지 않거나 얕은 복사를 하는 실수",
    greedyColumn: "매번 가장 많이 깨지는 열만 그리디하게 골라서 더 좋은 순서를 놓치는 실수",
    columnsNotRepeated: "중복 순열 대신 순열을 써서 같은 열에 두 번 쏘지 못하는 실수",
    shotOrderIgnored: "순열 대신 조합을 써서 왼쪽에서 오른쪽 순서로만 쏘는 실수",
    lastColumnNotTried: "마지막 열에 쏘는 경우를 빠뜨리는 실수",
    emptyColumnEndsLoop: "빈 열에서 반복문을 끝내 버려 그 뒤의 열을 시도하지 않는 실수",
    emptyColumnCrashes: "빈 열에 쏘는 경우를 처리하지 않아 런타임 에러가 나는 실수",
    reachTooLong: "폭발 범위를 한 칸 넓게 잡는 실수(v가 적힌 벽돌의 범위는 v − 1칸)",
    reachTooShort: "폭발 범위를 한 칸 좁게 잡는 실수(v가 적힌 벽돌의 범위는 v − 1칸)",
    blastStopsAtGap: "빈칸을 만나면 폭발을 멈추는 실수",
    noChainReaction: "폭발에 맞은 벽돌을 연쇄적으로 터뜨리지 않는 실수",
    gravityBetweenWaves: "폭발이 다 끝나기 전에 중력을 적용하는 실수",
  },
  trace: {
    air: ["구슬이 {col}열의 빈칸을 지납니다.", "구슬이 {col}열의 빈칸 {times}개를 지납니다."],
    miss: "열이 비어 있어 아무것도 깨지지 않습니다.",
    light: "[{row}][{col}]의 {value}짜리 벽돌에 맞습니다. 주변도 깨뜨리는 벽돌이므로 값과 함께 큐에 넣습니다.",
    hit: "[{row}][{col}]의 벽돌을 지웁니다.",
    hitOne: "[{row}][{col}]의 1짜리 벽돌에 맞습니다. 이 벽돌만 깨집니다.",
    takeBrick: "큐에서 [{r}][{c}]의 {power}짜리 벽돌을 꺼냅니다. 폭발 범위는 상하좌우 {reach}칸입니다.",
    edge: "{side} [{nr}][{nc}] 칸은 범위 밖이므로 이 방향은 끝냅니다.",
    through: "{side} [{nr}][{nc}] 칸은 비어 있습니다. 폭발은 그대로 지나갑니다.",
    joinBrick: "{side} [{nr}][{nc}]의 {value}짜리 벽돌도 터져야 하므로 큐에 넣습니다.",
    smash: "큐에 중복으로 들어가지 않도록 바로 지웁니다.",
    smashOne: "{side} [{nr}][{nc}]의 1짜리 벽돌은 깨지기만 하고 터지지 않습니다.",
    spent: "{power}짜리 벽돌의 범위는 {reach}칸이므로 이 방향은 여기까지입니다.",
  },
};
