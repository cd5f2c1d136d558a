// The words of Tomatoes. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "tomatoes-two-sources", steps: [0, 1, 2] };
const bounds = "2 ≤ M, N ≤ 1,000";

/** @type {GameWords} */
export const en = {
  task: [
    "Count the days until every tomato is ripe:",
    "each day, a ripe tomato ripens those above, below and beside it.",
  ],
  cells: { [-1]: "no tomato", 0: "unripe", 1: "ripe" },
  round: "Day",
  count: "{count} {count?day has|days have} passed",
  answer: "{value?day|days} until all are ripe",
  noAnswer: "some never ripen",
  examples: {
    "tomatoes-two-sources": ["Two at once", "Ripeness spreads from both corners on the same day."],
    "tomatoes-detour": ["The long way round", "The nearest tomato can be the last to ripen."],
    "tomatoes-cut-off": ["Cut off", "Ripeness does not pass diagonally, so one tomato stays unripe."],
  },
  statement: {
    rules: [
      "A box has N rows and M columns. A cell holds a ripe tomato, an unripe one, or none. Each day, all at the same moment, every unripe tomato that shares an edge with a ripe one ripens. No tomato ripens by itself.",
      "Find how many days pass until every tomato is ripe.",
    ],
    input: [
      "The first line is “M N”: the columns come first. N rows of M numbers follow. A 1 is a ripe tomato, 0 an unripe one, and -1 a cell with none.",
    ],
    output: ["Print the number of days. It is 0 if all are ripe at the start, and -1 if some tomato never ripens."],
    limits: [bounds, "The box holds at least one tomato."],
    approach: [
      "One breadth-first search starts with every ripe tomato in its queue, so a cell's distance is the day on which it ripens. It visits each of at most a million cells once. Scanning the whole box each day is too slow, since a winding path takes half a million days.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: ["토마토는 며칠이면 모두 익을까요?", "하루가 지나면 익은 토마토의 상하좌우에 있는 토마토가 익습니다."],
  cells: { [-1]: "토마토 없음", 0: "안 익은 토마토", 1: "익은 토마토" },
  round: "날짜",
  count: "{count}일 경과",
  answer: "모두 익는 데 걸리는 일수",
  noAnswer: "익지 못하는 토마토가 있습니다",
  examples: {
    "tomatoes-two-sources": ["두 곳에서 동시에", "양쪽 구석에서 같은 날 함께 퍼집니다."],
    "tomatoes-detour": ["돌아가는 길", "가까이 있는 토마토가 가장 늦게 익을 수도 있습니다."],
    "tomatoes-cut-off": ["고립", "대각선으로는 퍼지지 않아서 토마토 하나가 익지 못합니다."],
  },
  statement: {
    rules: [
      "세로 N칸, 가로 M칸인 상자가 있습니다. 각 칸에는 익은 토마토나 안 익은 토마토가 있거나 아무것도 없습니다. 하루가 지나면 익은 토마토와 상하좌우로 맞닿은 안 익은 토마토가 모두 동시에 익습니다. 저절로 익는 토마토는 없습니다.",
      "토마토가 모두 익을 때까지 며칠이 걸리는지 구하세요.",
    ],
    input: [
      "첫째 줄에 가로 M과 세로 N이 순서대로 주어집니다. 다음 N개의 줄에는 정수가 M개씩 주어집니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 토마토가 없는 칸입니다.",
    ],
    output: [
      "걸리는 일수를 출력합니다. 처음부터 모두 익어 있으면 0을, 끝내 익지 못하는 토마토가 있으면 -1을 출력합니다.",
    ],
    limits: [bounds, "토마토는 하나 이상 있습니다."],
    approach: [
      "익은 토마토를 모두 큐에 넣고 BFS를 한 번 돌리면, 각 칸까지의 거리가 곧 그 칸이 익는 날입니다. 최대 100만 칸을 한 번씩만 방문합니다. 길이 구불구불하면 50만 일이 걸리므로, 날마다 상자 전체를 순회하면 시간 초과가 납니다.",
    ],
  },
  sentences: {
    noTomato: "상자에 토마토가 하나 이상 있어야 합니다.",
    ripen: "{day}일째: 익은 토마토와 인접한 토마토 {count}개가 익습니다.",
    allRipe: "{days}일 만에 토마토가 모두 익었습니다.",
    neverRipe: "토마토 {count}개는 끝까지 익지 못하므로 정답은 -1입니다.",
    waits: "전날까지 인접한 칸에 익은 토마토가 없어서 익지 않습니다.",
    ripensBeside: "전날까지 인접한 토마토 {count}개가 익었으므로 이 토마토도 익습니다.",
  },
};
