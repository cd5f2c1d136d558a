// The longer texts of Friends 4 Block, which a first picture does without. The Korean is model-written.

/** @import { GameDetails, Illustration } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "friends-first", steps: [1, 2, 3] };

/** @type {GameDetails} */
export const en = {
  statement: {
    origin: "From Kakao's hiring test of 2018.",
    rules: [
      "A board of m rows and n columns is full of blocks, each with a letter. Repeat these steps until no 2 × 2 square is made of four blocks of one letter:",
      [
        "Every such square goes, all at the same moment. Squares may overlap, and a block that is in several goes once.",
        "The blocks that are left fall straight down as far as they can. No new blocks come.",
      ],
      "Count the blocks that go.",
    ],
    input: [
      "The judge calls solution(m, n, board), where board is a list of m strings of n letters, from the top. Here an input is written as a line “m n” and then those strings, one on each line.",
    ],
    output: ["Return the number of blocks that went. What the function prints is not judged."],
    limits: ["2 ≤ m, n ≤ 30", "The letters are capitals from A to Z."],
    approach: [
      "Each round looks at every 2 × 2 square, erases what it marked and lets the rest fall: three passes over at most 900 cells. A round removes at least 4 cells, so there are at most 225 rounds and about a million steps. No flood fill is needed.",
    ],
  },
};

/** @type {GameDetails} */
export const ko = {
  statement: {
    origin: "2018 카카오 블라인드 채용에 출제된 문제입니다.",
    rules: [
      "세로 m칸, 가로 n칸인 보드가 글자가 적힌 블록으로 가득 차 있습니다. 같은 글자 블록 4개로 된 2 × 2 정사각형이 없을 때까지 다음을 반복합니다.",
      [
        "조건에 맞는 정사각형이 모두 동시에 지워집니다. 정사각형은 서로 겹칠 수 있고, 겹친 블록은 한 번만 셉니다.",
        "남은 블록이 아래로 끝까지 떨어집니다. 새 블록은 생기지 않습니다.",
      ],
      "지워지는 블록이 모두 몇 개인지 구하세요.",
    ],
    input: [
      "solution(m, n, board) 함수를 작성합니다. board는 길이가 n인 문자열 m개를 맨 윗줄부터 담은 배열입니다. 이 페이지에서는 첫째 줄에 m과 n을, 다음 m개의 줄에 문자열을 하나씩 적어 입력을 나타냅니다.",
    ],
    output: ["지워진 블록의 개수를 반환합니다. 함수가 출력한 내용은 채점하지 않습니다."],
    limits: ["2 ≤ m, n ≤ 30", "블록은 알파벳 대문자 A~Z입니다."],
    approach: [
      "모든 2 × 2 영역을 검사해 지울 칸을 표시하고, 한꺼번에 지운 뒤 중력을 적용합니다. 한 번 반복할 때 최대 900칸을 세 번 순회합니다. 매번 4칸 이상 지워지므로 반복은 최대 225번, 연산량은 백만 번 정도입니다. BFS나 DFS는 필요 없습니다.",
    ],
  },
  mistakes: {
    overlapCountedTwice: "정사각형마다 4칸씩 더해서 겹친 블록을 중복으로 세는 실수",
    erasedWhileScanning: "정사각형을 찾자마자 지워서 겹쳐 있는 정사각형을 놓치는 실수",
    squaresGoOnce: "한 번만 지우고 끝내서 블록이 떨어진 뒤에 생긴 정사각형을 놓치는 실수",
    emptySquaresCount: "빈칸 4개도 정사각형으로 세어 무한 루프에 빠지는 실수",
    lastSquaresSkipped: "반복문 범위가 하나 모자라 마지막 행이나 열의 정사각형을 놓치는 실수",
  },
  trace: {
    unmarkSquares: "각 칸을 왼쪽 위로 하는 2 × 2 영역을 차례로 검사합니다. 아직 표시한 칸은 없습니다.",
    blank: ["[{r}][{c}] 칸은 비어 있으므로 건너뜁니다.", "빈칸 {times}개는 건너뜁니다."],
    mixed: "[{r}][{c}]의 2 × 2 영역에는 {letter} 블록이 아닌 칸이 있습니다.",
    square:
      "[{r}][{c}]의 2 × 2 영역은 모두 {letter}입니다. 다른 정사각형과 겹칠 수 있으므로 지우지 않고 표시만 합니다.",
    foundSquares: "탐색이 끝났습니다. 표시한 칸은 {marked}개입니다.",
    cellsGone: "겹친 블록은 한 번만 셉니다. 지금까지 {gone}개를 지웠습니다.",
    printGone: "지운 블록은 모두 {gone}개입니다. 이 값을 반환합니다.",
  },
};
