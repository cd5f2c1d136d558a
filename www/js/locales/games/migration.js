// The words of Migration. The Korean is model-written.

/** @import { Illustration, GameWords } from "../helpers/types.js" */

/** @type {Illustration} */
export const illustration = { example: "migration-two-unions", steps: [0, 1, 2] };

/** @type {GameWords} */
export const en = {
  task: [
    "Count the days on which people move:",
    "neighbouring countries whose populations differ by {0} to {1} unite, and share their people evenly.",
  ],
  cells: { 0: "no people" },
  cell: "population {value}",
  scale: "population",
  round: "Day",
  count: "{count} {count?day|days} of moving so far",
  answer: "{value?day|days} of moving",
  examples: {
    "migration-days": ["Several days", "Each day's averages open new borders for the next."],
    "migration-two-unions": ["Two unions", "Two unions on one day count as one day."],
    "migration-chain": [
      "A chain",
      "Each border is judged by its own two countries, so a union's ends may differ by more than R.",
    ],
  },
  statement: {
    rules: [
      "A land has N rows and N columns of countries, each with a population. Every day, in this order:",
      [
        "The border between two countries that share an edge opens if their populations differ by at least L and at most R.",
        "If no border opens, the process ends, and this day is not counted.",
        "Countries that open borders join form a union. Each of them gets the union's average population, rounded down.",
        "All borders close.",
      ],
      "Find on how many days people move.",
    ],
    input: ["The first line is “N L R”. N rows of N populations follow."],
    output: ["Print the number of days."],
    limits: ["1 ≤ N ≤ 50", "1 ≤ L ≤ R ≤ 100", "A population is 0 to 100.", "The answer is at most 2,000."],
    approach: [
      "Each day, find the unions with a flood fill that compares each pair of neighbours, and write the averages. A cell that has been visited must not be compared again that day, since its value may be new. That is at most 2,000 passes over 2,500 cells.",
    ],
  },
};

/** @type {GameWords} */
export const ko = {
  task: [
    "인구 이동은 며칠 동안 일어날까요?",
    "인구 차이가 {0} 이상 {1} 이하인 이웃 나라끼리 연합해 인구를 똑같이 나눕니다.",
  ],
  cells: { 0: "0명" },
  cell: "인구 {value}명",
  scale: "인구",
  round: "날짜",
  count: "{count}일간 이동",
  answer: "인구 이동이 일어나는 일수",
  examples: {
    "migration-days": ["며칠에 걸쳐", "평균을 내고 나면 다음 날 새 국경선이 열립니다."],
    "migration-two-unions": ["두 연합", "하루에 연합이 둘이어도 하루로 셉니다."],
    "migration-chain": [
      "길게 이어진 연합",
      "국경선마다 맞닿은 두 나라만 비교하므로, 연합 양 끝의 차이는 R보다 클 수 있습니다.",
    ],
  },
  statement: {
    rules: [
      "N × N 땅의 각 칸에 나라가 하나씩 있고 나라마다 인구가 있습니다. 날마다 다음 일이 순서대로 일어납니다.",
      [
        "맞닿은 두 나라의 인구 차이가 L 이상 R 이하이면 그 사이의 국경선이 열립니다.",
        "열린 국경선이 하나도 없으면 끝납니다. 이날은 세지 않습니다.",
        "열린 국경선으로 이어진 나라들이 한 연합이 됩니다. 연합에 속한 나라의 인구는 모두 연합의 평균이 되며, 소수점은 버립니다.",
        "모든 국경선이 닫힙니다.",
      ],
      "인구 이동이 며칠 동안 일어나는지 구하세요.",
    ],
    input: ["첫째 줄에 N, L, R이 주어집니다. 다음 N개의 줄에는 각 나라의 인구가 N개씩 주어집니다."],
    output: ["인구 이동이 며칠 동안 일어나는지 출력합니다."],
    limits: ["1 ≤ N ≤ 50", "1 ≤ L ≤ R ≤ 100", "인구는 0 이상 100 이하입니다.", "정답은 2,000 이하입니다."],
    approach: [
      "날마다 이웃한 두 칸씩 비교하는 BFS로 연합을 찾고 평균을 적습니다. 이미 방문한 칸은 값이 바뀌었을 수 있으므로 그날 다시 비교하면 안 됩니다. 2,500칸을 최대 2,000번 순회합니다.",
    ],
  },
  sentences: {
    order: "L은 R 이하여야 합니다.",
    tooLong: "인구 이동이 문제의 제한인 2000일보다 오래 이어집니다.",
    closed: "열리는 국경선이 없어서 {days}일 만에 인구 이동이 끝납니다.",
    unite: "{day}일째: 인구 차이가 {low} 이상 {high} 이하인 국경선이 열려 연합이 {count}개 생깁니다.",
    share: "{day}일째: 각 나라의 인구가 연합의 평균이 됩니다. 소수점은 버립니다.",
    alone: "인구 차이가 {low} 이상 {high} 이하인 이웃이 없어서 연합에 들지 않습니다.",
    inUnion: "이 연합은 {size}개 나라에 모두 {total}명이므로 한 나라에 {each}명씩입니다.",
  },
};
