// The words of Marble Escape 2. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "marbles-blue-helps", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Get only the red marble into the hole, in the fewest tilts:",
    "each tilt rolls both marbles until they stop, and you have at most 10.",
  ],
  cells: { 0: "floor", 1: "wall", 2: "hole", 3: "red marble", 4: "blue marble" },
  round: "Tilt",
  count: "{count} {count?tilt|tilts} so far",
  answer: "{value?tilt|tilts}, and no fewer will do",
  noAnswer: "ten tilts are not enough",
  examples: {
    "marbles-maze": ["A maze", "Both marbles roll at every tilt."],
    "marbles-blue-helps": ["Blue helps", "Red stops against blue, right above the hole."],
    "marbles-both-fall": ["Both drop", "Red drops first, but blue follows in the same tilt, which loses."],
  },
  statement: {
    rules: [
      "A board has N rows and M columns, with walls, one hole, a red marble and a blue one. You can tilt it up, down, left or right. Both marbles then roll that way until neither can move. A wall stops a marble, and so does the other marble, since they never share a cell. A marble that reaches the hole drops out, and blocks nothing.",
      "You win if the red marble drops and the blue one does not. If the blue one drops, you lose, even when the red one dropped earlier in the same tilt. Find the fewest tilts that win.",
    ],
    input: [
      "The first line is “N M”. N rows of M characters follow, with no spaces. A dot is floor, # a wall, O the hole, R the red marble, and B the blue one.",
    ],
    output: ["Print the fewest tilts, or -1 if ten are not enough."],
    limits: ["3 ≤ N, M ≤ 10", "Every cell of the border is a wall.", "There is exactly one each of O, R and B."],
    approach: [
      "Run a breadth-first search over the pairs (red cell, blue cell), of which there are at most 4,096. To tilt, roll each marble alone; if both stop in one cell that is not the hole, the one that rolled further steps back. Discard a tilt that drops blue, and stop after depth 10.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "최소 몇 번 기울여야 빨간 구슬만 구멍에 빠질까요?",
    "기울이면 두 구슬이 함께 끝까지 구르고, 10번까지만 기울일 수 있습니다.",
  ],
  cells: { 0: "빈칸", 1: "벽", 2: "구멍", 3: "빨간 구슬", 4: "파란 구슬" },
  round: "횟수",
  count: "{count}번 기울임",
  answer: "기울이는 최소 횟수",
  noAnswer: "10번 안에는 성공할 수 없습니다",
  examples: {
    "marbles-maze": ["미로", "기울일 때마다 두 구슬이 함께 구릅니다."],
    "marbles-blue-helps": ["파란 구슬의 도움", "빨간 구슬이 파란 구슬에 걸려 구멍 바로 위에 멈춥니다."],
    "marbles-both-fall": ["둘 다 빠질 때", "빨간 구슬이 먼저 빠져도 파란 구슬이 뒤따라 빠지면 실패입니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 보드에 벽, 구멍 하나, 빨간 구슬과 파란 구슬이 하나씩 있습니다. 보드를 상하좌우로 기울이면 두 구슬이 더 움직일 수 없을 때까지 그쪽으로 구릅니다. 구슬은 벽에 막히고, 한 칸에 함께 있을 수 없으므로 다른 구슬에도 막힙니다. 구멍에 닿은 구슬은 빠져나가므로 길을 막지 않습니다.",
      "빨간 구슬만 빠지면 성공입니다. 파란 구슬이 빠지면 실패이고, 한 번 기울일 때 둘 다 빠져도 실패입니다. 최소 몇 번 기울여야 성공하는지 구하세요.",
    ],
    input: [
      "첫째 줄에 N과 M이 주어집니다. 다음 N개의 줄에는 문자가 공백 없이 M개씩 주어집니다. 점(.)은 빈칸, #은 벽, O는 구멍, R은 빨간 구슬, B는 파란 구슬입니다.",
    ],
    output: ["기울이는 최소 횟수를 출력합니다. 10번 안에 성공할 수 없으면 -1을 출력합니다."],
    limits: ["3 ≤ N, M ≤ 10", "가장자리는 모두 벽입니다.", "O, R, B는 정확히 하나씩 있습니다."],
    approach: [
      "(빨간 구슬 위치, 파란 구슬 위치)를 상태로 BFS를 돌립니다. 상태는 최대 4,096가지입니다. 구슬을 따로 굴린 뒤 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 쪽을 한 칸 뒤로 보냅니다. 파란 구슬이 빠지는 경우는 버리고, 깊이 10까지만 봅니다.",
    ],
  },
  sentences: {
    border: "가장자리는 모두 벽이어야 합니다.",
    oneEach: "{which:구멍(O)|빨간 구슬(R)|파란 구슬(B)}은 정확히 하나여야 합니다.",
    noWay: "어떻게 기울여도 성공할 수 없어서 정답은 -1입니다. 빨간 구슬은 표시한 칸에만 멈출 수 있습니다.",
    bothDrop: "파란 구슬도 빠져서 실패입니다. 빨간 구슬만 빼낼 방법이 없으므로 정답은 -1입니다.",
    tooMany: "가장 빨라도 {count}번을 기울여야 합니다. 10번을 넘으므로 정답은 -1입니다.",
    wins: "{count}번 만에 빨간 구슬만 빠집니다. 이보다 짧은 방법은 없습니다.",
    tilt: "{number}번째 기울이기({direction:위|오른쪽|아래|왼쪽}): 빨간 구슬은 {red}칸, 파란 구슬은 {blue}칸 굴러갑니다.",
  },
};
