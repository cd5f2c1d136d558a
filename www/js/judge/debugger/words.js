// The debugger's words. The Korean is model-written.

import { counted } from "../../locales/helpers/format.js";
import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  debugger: "Debugger",
  title: "Your program",
  close: "Stop watching",
  isRight: "It is correct on this input",
  notCompared: "Not compared with a correct solution",
  /** On the button, and in full. */
  commands: {
    into: ["Into", "Step into"],
    over: ["Over", "Step over"],
    out: ["Out", "Step out"],
    continue: ["Continue", "Continue"],
  },
  backwards: "Backwards",
  state: "After the highlighted line",
  callStack: "Call stack",
  topLevel: "top level",
  moreCalls: (calls) => counted(calls, "more call"),
  variables: "Variables",
  globals: "Global variables",
  drawList: "Draw its cells on the board",
  breakpointHint: "The highlighted line has just run. Click a line's number to set a breakpoint.",
  changed:
    "While we recorded it, the program did not print or end as it did before, so we draw no conclusion from the recording. " +
    "The cause may be our recorder. It may also be an uninitialised variable, a read outside an array, " +
    "random numbers or a very deep recursion.",
  edited: "The code has been edited since this run.",

  yours: "Yours",
  right: "Correct",
  /** @type {(cell: string, value: string) => string} */
  becomes: (cell, value) => `${cell} becomes ${value}`,
  /**
   * `cells` counts them if there are too many to name.
   * @type {(line: number, name: string, changes: string[], cells: number) => string}
   */
  ran(line, name, changes, cells) {
    const where = `Line ${line}${name && ` in ${name}()`}`;
    if (cells > 0) return `${where} changes ${counted(cells, "cell")}.`;
    return changes.length > 0 ? `${where}: ${changes.join(", ")}.` : `${where} runs.`;
  },
  differs: "This board is wrong.",
  /** @type {(cell: string, value: string, line: number) => string} */
  writtenBy: (cell, value, line) =>
    `${cell} is ${value}: ${line ? `last written by line ${line}` : "not written yet"}.`,
  nextWrite: "Next write",
  nextDifference: "Next difference",
  roles: { current: "current cell", taken: "just written", queued: "position in the queue or list", going: "differs" },
};

/** @type {typeof en} */
const ko = {
  debugger: "디버거",
  title: "내 코드",
  close: "디버깅 종료",
  isRight: "이 입력에서는 정답입니다",
  notCompared: "정답 과정과 비교하지 않은 실행입니다",
  commands: {
    into: ["안으로", "함수 안으로"],
    over: ["다음 줄", "다음 줄로"],
    out: ["밖으로", "함수 밖으로"],
    continue: ["계속", "계속"],
  },
  backwards: "역방향",
  state: "강조된 줄을 실행한 직후",
  callStack: "호출 스택",
  topLevel: "최상위",
  moreCalls: (calls) => `호출 ${calls.toLocaleString("ko")}개 생략`,
  variables: "변수",
  globals: "전역 변수",
  drawList: "이 변수에 담긴 좌표를 보드에 표시",
  breakpointHint: "강조된 줄까지 실행한 상태입니다. 줄 번호를 누르면 중단점이 설정됩니다.",
  changed:
    "기록하며 실행했더니 출력이나 종료 방식이 앞선 실행과 달라서, 이 기록으로는 아무것도 판단하지 않습니다. " +
    "기록 기능의 문제일 수 있습니다. 초기화하지 않은 변수, 배열 밖 읽기, 난수, 아주 깊은 재귀 때문일 수도 있습니다.",
  edited: "실행한 뒤에 코드가 수정되었습니다.",

  yours: "내 보드",
  right: "정답 보드",
  becomes: (cell, value) => `${cell} → ${value}`,
  ran(line, name, changes, cells) {
    const where = `${name && `${name}()의 `}${line}번째 줄`;
    if (cells > 0) return `${where}에서 ${cells}칸이 바뀝니다.`;
    return changes.length > 0 ? `${where}: ${changes.join(", ")}.` : `${where}을 실행합니다.`;
  },
  differs: "보드가 정답과 다릅니다.",
  writtenBy: (cell, value, line) =>
    `${cell} ${value}: ${line ? `${line}번째 줄에서 마지막으로 값을 썼습니다` : "아직 값을 쓴 적이 없습니다"}.`,
  nextWrite: "다음에 값 쓰는 곳",
  nextDifference: "다음 틀린 곳",
  roles: { current: "현재 인덱스", taken: "방금 값을 쓴 칸", queued: "변수에 담긴 좌표", going: "정답과 다른 칸" },
};

export const say = wordTable({ en, ko });
