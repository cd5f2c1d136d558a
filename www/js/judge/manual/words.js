// The words of "I'll run it myself". The Korean is model-written.

import { abridged, counted } from "../../locales/helpers/format.js";
import { wordTable } from "../../locales/words.js";
import * as cases from "../cases/words.js";

const kindOf = (/** @type {(number | string)[]} */ moves) => (typeof moves[0] === "number" ? "shots" : "moves");
const lines = (/** @type {number[]} */ numbers) => `line${numbers.length > 1 ? "s" : ""} ${abridged(numbers, ", ")}`;

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  ...cases.en,
  title: "I'll run it myself, and paste the output",
  noJudgeInput: "To check an output, open a board with the problem's own size and rules, and not a challenge.",
  runOpenInput: (cases) =>
    `Run your program, in any language, on the ${cases > 1 ? `${cases} open cases` : "open board"}, and paste what it prints.`,
  runUnchanged: "Run the same program, unchanged, on the board that is open now.",
  testInput: "Open a test input",
  yourOutput: "What it printed",
  outputKinds: "Answers, debug prints or an error, as the console shows them",
  check: "Check",
  allRight: (total) => (total === 1 ? "The answer is right." : `All ${total} answers are right.`),
  tally(wrong, missing, total) {
    if (total === 1) return wrong ? "The answer is wrong." : "This output has no answer in it.";
    const counts = [wrong && `${wrong} wrong`, missing && `${missing} missing`];
    return `Of ${total} answers: ${counts.filter(Boolean).join(", ")}.`;
  },
  /** @type {(number: number, mayBeLater: boolean) => string} */
  smallestOpen: (number, mayBeLater) =>
    mayBeLater
      ? `Your output stops at case ${number}, which the board now shows. The cause may be in a later case.`
      : `The board now shows case ${number}, the smallest that fails.`,
  /** @type {(listed: number[], count: number) => string} */
  failing: (listed, count) =>
    `Failing case${count > 1 ? "s" : ""}: ${listed.join(", ")}${count > listed.length ? ` and ${count - listed.length} more` : ""}`,
  copyCase: "Copy the failing input",
  withEarlier: (runs) => `Together with your ${counted(runs, "earlier run")}, if the program is the same:`,
  needsMore: "This output is not enough to tell what the mistake is. Run your program on one more input.",
  runNext: "Open that input",
  oneLine:
    "Make your program play one fixed sequence of shots. Boards printed during its search mix different sequences, so they cannot be compared.",
  yourPrints: "Your debug output",
  shots: "Columns that you shot, counted from 0",
  inferred: "guessed if left empty",
  /** @type {(line: number, step: number | null, cells: string) => string} */
  firstDifference: (line, step, cells) =>
    `The board at line ${line} is the first to differ. It is closest to ${step === null ? "the board after one of the possible moves" : `step ${step}`}, and differs at ${cells}.`,
  allMatch: (count) => `Every printed board matches a step (${counted(count, "board")}).`,
  endsEarly: (count, step) =>
    `Every printed board matches a step (${counted(count, "board")}), but they end before step ${step}.`,
  skips: (line, step) =>
    `The board at line ${line} skips step ${step}. The program does too much at once, or does not print every round.`,
  /** @type {(at: number[]) => string} */
  unread: (at) => `Something like a board at ${lines(at)} could not be read, and was not compared.`,
  /** @type {(at: number[]) => string} */
  passedOver: (at) => `The grid at ${lines(at)} looks like a visited array, so it was not compared.`,
  underShots: (/** @type {(number | string)[]} */ moves) =>
    `Compared using the ${kindOf(moves)} ${abridged(moves, ", ")}.`,
  /** @type {(quirks: string[]) => string} */
  readAs: (quirks) => `Your boards were read this way: ${quirks.join(", ")}.`,
  layouts: {
    transposed: "each line is a column",
    bottomUp: "the bottom row comes first",
    margin: "row or column 0 is unused",
    numbered: "colours are numbers",
    rowNumbers: "each row starts with its number",
    marked: "removed cells are marked",
  },
  /** @type {(line: number, step: number | null) => string} */
  printed: (line, step) => (step === null ? `Line ${line}` : `Line ${line} → step ${step}`),
  same: "same",
  differs: (count) => `${counted(count, "cell")} wrong`,
  ourStep: (/** @type {number | null} */ step) => (step === null ? "Correct board" : `Step ${step}`),
  yourPrint: "What you printed",

  partial: "Some cases were too large to check for common mistakes.",
  debugNotKept: "The browser could not store what you pasted, so a reload would lose it.",
};

/** @type {typeof en} */
const ko = {
  ...cases.ko,
  title: "내 컴퓨터에서 실행",
  noJudgeInput: "출력을 확인하려면 크기와 규칙이 원래 문제와 같은 보드를 여세요. 도전 문제에서는 확인할 수 없습니다.",
  runOpenInput: (cases) =>
    `지금 열린 ${cases > 1 ? `케이스 ${cases}개` : "보드"}를 입력으로 내 코드를 실행하고 출력을 붙여넣으세요. 언어는 상관없습니다.`,
  runUnchanged: "코드를 고치지 말고, 지금 열린 보드를 입력으로 한 번 더 실행하세요.",
  testInput: "테스트 입력 열기",
  yourOutput: "내 코드의 출력",
  outputKinds: "콘솔에 나온 답, 디버그 출력, 에러 메시지를 그대로 붙여넣으세요",
  check: "확인",
  allRight: (total) => (total === 1 ? "정답입니다." : `${total}개 모두 정답입니다.`),
  tally: (wrong, missing, total) => {
    if (total === 1) return wrong ? "오답입니다." : "출력에서 답을 찾지 못했습니다.";
    const counts = [wrong && `오답 ${wrong}개`, missing && `출력 없음 ${missing}개`];
    return `케이스 ${total}개 중 ${counts.filter(Boolean).join(", ")}.`;
  },
  smallestOpen: (number, mayBeLater) =>
    mayBeLater
      ? `출력이 끊긴 ${number}번 케이스를 보드에 열었습니다. 원인은 그 뒤의 케이스에 있을 수도 있습니다.`
      : `가장 작은 반례인 ${number}번 케이스를 보드에 열었습니다.`,
  failing: (listed, count) =>
    `틀린 케이스: ${listed.join(", ")}${count > listed.length ? ` 외 ${count - listed.length}개` : ""}`,
  copyCase: "반례 복사",
  withEarlier: (runs) => `같은 코드라고 보고 이전 실행 ${runs}회와 종합한 결과:`,
  needsMore: "이 출력만으로는 어떤 실수인지 알 수 없습니다. 입력을 하나 더 실행해 보세요.",
  runNext: "다음 입력 열기",
  oneLine:
    "쏘는 순서를 하나로 고정해서 실행하세요. 탐색 도중에 출력한 보드는 여러 경우가 섞여 있어 비교할 수 없습니다.",
  yourPrints: "내 디버그 출력",
  shots: "쏜 열(0부터)",
  inferred: "비워 두면 자동 추정",
  firstDifference: (line, step, cells) =>
    `${line}번째 줄의 보드에서 처음 달라집니다. ${step === null ? "한 턴 뒤에 나올 수 있는 보드" : `${step}단계`}에 가장 가깝지만 ${cells} 칸이 다릅니다.`,
  allMatch: (count) => `출력한 보드 ${count}개가 모두 정답 과정과 일치합니다.`,
  endsEarly: (count, step) => `출력한 보드 ${count}개는 모두 일치하지만 ${step}단계 전에 끝납니다.`,
  skips: (line, step) =>
    `${line}번째 줄의 보드는 ${step}단계를 건너뛰었습니다. 한 번에 너무 많이 처리했거나 중간 출력을 빠뜨린 경우입니다.`,
  unread: (at) => `${abridged(at, ", ")}번째 줄은 보드처럼 보이지만 읽지 못해 비교하지 않았습니다.`,
  passedOver: (at) => `${abridged(at, ", ")}번째 줄은 방문 배열로 보고 비교하지 않았습니다.`,
  underShots: (moves) => `비교 기준(${typeof moves[0] === "number" ? "쏜 열" : "진행 순서"}): ${abridged(moves, ", ")}`,
  readAs: (quirks) => `출력을 해석한 방식: ${quirks.join(", ")}`,
  layouts: {
    transposed: "행과 열이 바뀜",
    bottomUp: "맨 아랫줄부터 출력",
    margin: "0행 또는 0열을 쓰지 않음",
    numbered: "색을 숫자로 출력",
    rowNumbers: "줄 앞에 행 번호",
    marked: "지운 칸을 따로 표시",
  },
  printed: (line, step) => (step === null ? `${line}번째 줄` : `${line}번째 줄 → ${step}단계`),
  same: "일치",
  differs: (count) => `${count}칸 다름`,
  ourStep: (step) => (step === null ? "정답 보드" : `${step}단계`),
  yourPrint: "내 출력",

  partial: "일부 케이스는 너무 커서 흔한 실수와 대조하지 못했습니다.",
  debugNotKept: "붙여넣은 내용을 브라우저에 저장하지 못했습니다. 새로고침하면 사라집니다.",
};

export const say = wordTable({ en, ko });
