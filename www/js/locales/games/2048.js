// The words of 2048 (Easy). The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "2048-merges-once", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Make the largest tile that you can in five moves:",
    "a move pushes all tiles one way, and two equal tiles that meet merge.",
  ],
  cells: {},
  cell: "a tile of {value}",
  scale: "tiles",
  round: "Move",
  count: "{count} is the largest tile so far",
  answer: "is the largest tile",
  examples: {
    "2048-five-moves": ["Five moves", "The largest tile needs every move."],
    "2048-merges-once": ["One merge a move", "A tile that has just merged waits for the next move."],
    "2048-three-alike": ["Three alike", "The pair nearest the wall merges first."],
  },
  statement: {
    rules: [
      "A board has N rows and N columns. A cell is empty or holds a tile with a number. A move pushes all tiles up, down, left or right, as far as they go. Two equal tiles that meet merge into one of twice the number, whatever gaps were between them. A tile that has merged cannot merge again in that move. Of three or more equal tiles, those nearest the side that they are pushed towards merge first: a push to the left turns 2 2 2 into 4 2. No new tiles appear.",
      "Find the largest tile that at most five moves can make.",
    ],
    input: ["The first line is N. N rows of N numbers follow. A 0 is empty, and any other number is a tile."],
    output: ["Print the number on that tile."],
    limits: ["1 ≤ N ≤ 20", "A tile is a power of two from 2 to 1,024.", "There is at least one tile."],
    approach: [
      "Try all 1,024 sequences of five moves by recursion, each on a copy of the board. Write one push, to the left, and turn the board for the other three. In each row, drop the gaps first and then merge pairs from the front. That is about half a million cells in all.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "최대 5번 이동해서 가장 큰 블록을 만드세요.",
    "이동하면 모든 블록이 한쪽으로 밀리고, 같은 값끼리 만나면 합쳐집니다.",
  ],
  cells: {},
  cell: "블록 {value}",
  scale: "블록",
  round: "이동",
  count: "최댓값 {count}",
  answer: "만들 수 있는 가장 큰 블록",
  examples: {
    "2048-five-moves": ["5번 모두 이동", "5번을 모두 써야 최댓값이 나옵니다."],
    "2048-merges-once": ["합치기는 한 번만", "방금 합쳐진 블록은 같은 이동에서 다시 합쳐지지 않습니다."],
    "2048-three-alike": ["같은 블록이 3개일 때", "미는 쪽에 가까운 두 블록이 먼저 합쳐집니다."],
  },
  statement: {
    rules: [
      "N × N 보드의 각 칸은 비어 있거나 수가 적힌 블록이 있습니다. 한 번 이동하면 모든 블록이 상하좌우 중 한쪽으로 끝까지 밀립니다. 같은 수의 두 블록이 만나면 사이에 빈칸이 있었더라도 합쳐져 두 배가 됩니다. 한 번 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다. 같은 블록이 셋 이상이면 미는 쪽에 가까운 것부터 합쳐집니다. 예를 들어 2 2 2를 왼쪽으로 밀면 4 2가 됩니다. 새 블록은 생기지 않습니다.",
      "최대 5번 이동해서 만들 수 있는 가장 큰 블록을 구하세요.",
    ],
    input: ["첫째 줄에 N이 주어집니다. 다음 N개의 줄에는 정수가 N개씩 주어집니다. 0은 빈칸이고 나머지는 블록입니다."],
    output: ["가장 큰 블록에 적힌 수를 출력합니다."],
    limits: ["1 ≤ N ≤ 20", "블록의 값은 2 이상 1,024 이하인 2의 거듭제곱입니다.", "블록은 하나 이상 있습니다."],
    approach: [
      "보드를 복사해 가며 5번 이동하는 1,024가지 경우를 재귀로 완전 탐색합니다. 왼쪽으로 미는 함수 하나만 만들고, 나머지 방향은 보드를 회전해서 처리합니다. 각 행에서 빈칸을 먼저 없앤 뒤 앞에서부터 둘씩 합칩니다. 처리하는 칸은 모두 50만 개 정도입니다.",
    ],
  },
  sentences: {
    notTile: "블록은 2 이상 1024 이하인 2의 거듭제곱이어야 하는데 값이 {found}입니다.",
    noTile: "블록이 하나 이상 있어야 합니다.",
    slide: "{number}번째 이동({side:위|오른쪽|아래|왼쪽}): 합쳐지는 블록 없이 밀리기만 합니다.",
    merge: "{number}번째 이동({side:위|오른쪽|아래|왼쪽}): 같은 블록 {pairs}쌍이 합쳐집니다.",
    best: "5번 안에 더 큰 블록은 만들 수 없으므로 정답은 {tile}입니다.",
  },
};
