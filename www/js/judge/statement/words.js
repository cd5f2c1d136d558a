// The words around a statement. The Korean is model-written.

import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  time: (seconds) => `Time limit ${seconds} s`,
  memory: (megabytes) => `Memory ${megabytes} MB`,
  noLimits: "We do not know this judge's time and memory limits.",
  atJudge: (/** @type {string} */ source) => `Open at ${source}`,
  rules: "Rules",
  input: "Input",
  output: "Output",
  limits: "Limits",
  sample: (number) => `Sample ${number}`,
  moreSamples: "More samples",
  run: "Run",
  runSample: (number) => `Run sample ${number}`,
  replay: "Replay",
  replaySample: (number) => `Replay sample ${number}`,
  approach: "Approach",
  solution: "The usual solution",
  onlyInPython: "We have this one in Python only.",
  copy: "Copy",
  mistakes: "Common mistakes",
  ownPage: "Open as a separate page",
  all: "All problems",
  solve: "Solve it here",
  open: "Watch it step by step",
};

/** @type {typeof en} */
const ko = {
  time: (seconds) => `시간 제한 ${seconds}초`,
  memory: (megabytes) => `메모리 제한 ${megabytes} MB`,
  noLimits: "이 문제의 시간 제한과 메모리 제한은 확인하지 못했습니다.",
  atJudge: (source) => `${source} 원문 보기`,
  rules: "문제",
  input: "입력",
  output: "출력",
  limits: "제한",
  sample: (number) => `예제 ${number}`,
  moreSamples: "예제 더 보기",
  run: "실행",
  runSample: (number) => `예제 ${number} 실행`,
  replay: "보드에서 보기",
  replaySample: (number) => `예제 ${number} 보드에서 보기`,
  approach: "접근 방법",
  solution: "일반적인 풀이",
  onlyInPython: "이 문제의 풀이는 Python으로만 준비되어 있습니다.",
  copy: "복사",
  mistakes: "흔한 실수",
  ownPage: "문제만 따로 보기",
  all: "문제 목록",
  solve: "여기서 풀어 보기",
  open: "한 단계씩 보기",
};

export const say = wordTable({ en, ko });
