// The longer texts of Shark Middle School, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "shark-first", steps: [1, 2, 3, 4] };

/** @type {GameDetails} */
export const en = {
  statement: {
    origin: "From Samsung's coding test.",
    rules: [
      "An N × N board is full of blocks. A block is black, a rainbow, or one of M colours. Rows count from the top, and columns from the left.",
      "A group is two or more blocks joined by edges. It has at least one coloured block, and all its coloured blocks are of one colour. It may have any number of rainbows, but no black block and no empty cell. A rainbow can belong to groups of several colours. A group's anchor is its highest coloured block, and the leftmost of those: never a rainbow.",
      "While there is a group:",
      [
        "Take the largest group. If several tie, take the one with the most rainbows; then the one whose anchor has the largest row; then the largest column.",
        "Remove its blocks, which leaves empty cells. A group of B blocks scores B × B.",
        "Gravity acts: every block that is not black falls until it meets another block or the bottom. Black blocks stay where they are.",
        "The whole board, black blocks included, turns 90° counter-clockwise.",
        "Gravity acts again.",
      ],
      "Find the total score.",
    ],
    input: [
      "The first line is “N M”. N rows of N numbers follow, from the top: -1 is black, 0 is a rainbow, and 1 to M are colours. No cell starts empty.",
    ],
    output: ["Print the total score, which is 0 if there is no group at the start."],
    limits: ["1 ≤ N ≤ 20", "1 ≤ M ≤ 5"],
    approach: [
      "Each move is one scan with a flood fill, two passes of gravity and a turn, over at most 400 cells. A move removes at least 2 cells, so there are at most 200 moves and about a million steps, and more where many groups share the same rainbows.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    origin: "삼성 SW 역량테스트에 출제된 문제입니다.",
    rules: [
      "N × N 보드가 블록으로 가득 차 있습니다. 블록에는 검은색 블록, 무지개 블록, M가지 색의 일반 블록이 있습니다. 행 번호는 위에서부터, 열 번호는 왼쪽에서부터 셉니다.",
      "상하좌우로 연결된 블록이 2개 이상이면 그룹이 됩니다. 그룹에는 일반 블록이 하나 이상 있어야 하고, 그 색은 모두 같아야 합니다. 무지개 블록은 몇 개든 들어갈 수 있지만 검은색 블록과 빈칸은 들어갈 수 없습니다. 무지개 블록 하나가 색이 다른 여러 그룹에 속할 수 있습니다. 기준 블록은 그룹의 일반 블록 중 가장 위에 있는 블록이고, 여러 개라면 그중 가장 왼쪽 블록입니다.",
      "그룹이 없어질 때까지 다음을 반복합니다.",
      [
        "가장 큰 그룹을 고릅니다. 여러 개라면 무지개 블록이 많은 그룹, 기준 블록의 행이 큰 그룹, 기준 블록의 열이 큰 그룹 순으로 우선합니다.",
        "고른 그룹의 블록을 모두 제거합니다. 블록이 B개였다면 B × B점을 얻습니다.",
        "중력이 작용합니다. 검은색이 아닌 블록은 다른 블록이나 바닥에 닿을 때까지 떨어지고, 검은색 블록은 제자리에 있습니다.",
        "검은색 블록을 포함한 보드 전체가 반시계 방향으로 90도 회전합니다.",
        "다시 중력이 작용합니다.",
      ],
      "얻는 점수의 합을 구하세요.",
    ],
    input: [
      "첫째 줄에 N과 M이 주어집니다. 다음 N개의 줄에는 맨 윗줄부터 정수가 N개씩 주어집니다. -1은 검은색 블록, 0은 무지개 블록, 1~M은 일반 블록의 색입니다. 처음에는 빈칸이 없습니다.",
    ],
    output: ["점수의 합을 출력합니다. 처음부터 그룹이 없으면 0입니다."],
    limits: ["1 ≤ N ≤ 20", "1 ≤ M ≤ 5"],
    approach: [
      "매 턴 최대 400칸에서 BFS로 그룹을 찾고, 중력 두 번과 회전 한 번을 적용합니다. 한 턴에 2칸 이상 제거되므로 최대 200턴이고 연산량은 백만 번 정도입니다. 여러 그룹이 같은 무지개 블록을 공유하면 더 늘어납니다.",
    ],
  },
  mistakes: {
    rainbowStaysVisited: "무지개 블록의 방문 처리를 풀지 않아 다른 색 그룹에서 쓰지 못하는 실수",
    rainbowAsAnchor: "무지개 블록을 기준 블록으로 삼는 실수",
    rainbowsNotCompared: "크기가 같은 그룹끼리 무지개 블록 수를 비교하지 않는 실수",
    smallestAnchorWins: "동점일 때 기준 블록의 행이나 열이 가장 작은 그룹을 고르는 실수(가장 큰 쪽이 우선)",
    anchorColumnFirst: "기준 블록의 열을 행보다 먼저 비교하는 실수",
    loneCellIsGroup: "블록 하나도 그룹으로 세는 실수(그룹은 2개부터)",
    emptyIsRainbow: "빈칸을 무지개 블록처럼 그룹에 넣는 실수(이 문제에서 0은 빈칸이 아님)",
    blackFalls: "검은색 블록에도 중력을 적용하는 실수",
    turnsClockwise: "보드를 반시계 방향이 아닌 시계 방향으로 회전하는 실수",
    oneFallAMove: "한 턴에 중력을 한 번만 적용하는 실수(회전 전후에 모두 적용해야 함)",
  },
  trace: {
    release: "다른 색 그룹에서도 쓸 수 있도록 [{r}][{c}] 무지개 블록의 방문 처리를 풉니다.",
    firstGroup: "처음 찾은 그룹({size}칸)이므로 후보로 저장합니다.",
    larger: "{size}칸으로 기존 후보({bestSize}칸)보다 크므로 후보를 갱신합니다.",
    smaller: "{size}칸으로 기존 후보({bestSize}칸)보다 작습니다.",
    moreRainbows: "크기는 {size}칸으로 같지만 무지개 블록이 더 많아({rainbows} > {bestRainbows}) 후보를 갱신합니다.",
    fewerRainbows: "크기는 {size}칸으로 같지만 무지개 블록이 더 적어({rainbows} < {bestRainbows}) 넘어갑니다.",
    lowerAnchor: "크기와 무지개 블록 수가 같고 기준 블록의 행이 더 커서({row} > {bestRow}) 후보를 갱신합니다.",
    laterAnchor: "기준 블록의 행까지 같고 열이 더 커서({col} > {bestCol}) 후보를 갱신합니다.",
    ownPick: "지금 보는 풀이에서는 대신 [{r}][{c}]의 그룹을 고릅니다.",
    squared: "{size} × {size}점을 더해 {score}점이 됩니다.",
    printScore: "점수의 합은 {score}점입니다. 이 값을 출력합니다.",
  },
};
