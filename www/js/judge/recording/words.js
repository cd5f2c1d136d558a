// The words about a recording of the user's program. The Korean is model-written.

import { abridged, counted } from "../../locales/helpers/format.js";
import { wordTable } from "../../locales/words.js";

/** @import { Move, Part, Seen, Span } from "../../../pkg/engine.js" */
/** @typedef {(facts: { cells: string, moves: Move[] }) => string} Telling */
/** @typedef {(lines: number[], name: string) => string} Placing */

const within = (/** @type {string} */ name) => (name ? ` in ${name}()` : "");
const best = (/** @type {Move[]} */ moves) =>
  moves.length ? ` It is best to shoot at column ${abridged(moves, ", then ")}.` : "";
const linesOf = (/** @type {number[]} */ lines) => `Line${lines.length > 1 ? "s" : ""} ${abridged(lines, ", ")}`;

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  /** @type {Record<Part, string>} */
  parts: {
    read: "It goes wrong while reading the board",
    remove: "It goes wrong while removing cells",
    fall: "It goes wrong while moving or refilling cells",
    board: "Where the board goes wrong",
    search: "Check which moves it tries, and what it counts",
    print: "The result is correct: check how it is printed",
    stopped: "Where it stopped",
    unknown: "We cannot tell where it goes wrong",
  },
  seen: /** @satisfies {Record<Seen, Telling>} */ ({
    misread: ({ cells }) => `Just after the input is read, the board is already wrong at ${cells}.`,
    differs: ({ cells }) => `The board differs from the next correct board at ${cells}.`,
    unchanged: ({ cells }) => `Next, the board should change at ${cells}, but it stays the same there.`,
    excess: ({ cells }) =>
      `The board was correct, but then the program changed cells that should have stayed: ${cells}.`,
    otherMove: ({ moves }) => `The program plays ${moves[0]} correctly, but the problem's rule chooses ${moves[1]}.`,
    bestNotReached: ({ moves }) => `We saw no wrong shot.${best(moves)} The program never reached a board that good.`,
    bestReached: ({ moves }) =>
      `We saw no wrong board.${best(moves)} The program reached a best board, but printed a different number.`,
    everyBoard: () => "The program made every correct board, in order, and we saw no wrong one between them.",
    lastBoard: () => "The program ended on the correct final board, but we could not follow every step on the way.",
    wrongForm: () => "The answers are right, but not written as the judge wants them.",
    otherBoardPrinted: () => "The program reached the correct final board, but printed something else.",
    crash: () => "The program crashed.",
    hang: () => "The program did not finish.",
    noRecording: () => "There is no recording of this run.",
    noBoard: () => "We found no variable that holds the board as rows or columns.",
    cut: () => "The run was too long to record whole, and we saw no wrong board in the recorded part.",
    unclear: () => "The recorded boards do not show the cause.",
  }),
  /** @type {Placing} */
  wroteThem: (lines, name) => `${linesOf(lines)}${within(name)} wrote there last.`,
  /** @type {Placing} */
  wroteOthers: (lines, name) => `${linesOf(lines)}${within(name)} changed other cells.`,
  /** @type {(span: Span, cells: string) => string} */
  passedBy: ({ function: name, first, last, isLoop }, cells) =>
    `${isLoop ? `The loop at lines ${first}–${last}${within(name)}` : `${name}()`} ran, and did not change ${cells}.`,
  rightRun: "What should happen:",
  lastRight: "Last correct board",
  /** @type {Placing} */
  stoppedAt: (lines, name) => `It was at line ${lines[0]}${within(name)}.`,
  earlier: "Before that, a board was wrong.",
  recording: "Recording the run…",
  yourBoard: "Your board at that moment",
  rightBoard: "Correct board",
  watch: "Watch my program",
  send: "Send this result to someone",
  withSource: "Include my source",
  copyText: "Copy as a question",
  longLink: (length) => `The link has ${counted(length, "character")}, which some chats cut.`,

  theirs: "The program's",
  right: "Correct",
  input: "Input",
  cut: (steps) => `Only the first ${counted(steps, "step")} could be recorded.`,

  sentTitle: "Where a program goes wrong",
  watchRight: "Watch the correct solution",
  rightAnswer: "Correct answer",
  itsAnswer: "The program's answer",
  cells: "Cells that differ",
  source: "The program's source",
  asSent: "This is what the sender's page found. No code is run here.",
};

const koreanWithin = (/** @type {string} */ name) => (name ? `${name}()의 ` : "");
const koreanBest = (/** @type {Move[]} */ moves) =>
  moves.length ? ` ${abridged(moves, " → ")}열 순서로 쏘는 것이 최적입니다.` : "";

/** @type {typeof en} */
const ko = {
  parts: {
    read: "입력을 받는 부분에서 틀립니다",
    remove: "칸을 지우는 부분에서 틀립니다",
    fall: "칸을 옮기거나 채우는 부분에서 틀립니다",
    board: "보드가 정답과 달라지는 곳",
    search: "탐색, 선택, 개수 세기 부분을 확인하세요",
    print: "결과는 맞으니 출력 부분을 확인하세요",
    stopped: "실행이 멈춘 곳",
    unknown: "어디서 틀리는지 찾지 못했습니다",
  },
  seen: {
    misread: ({ cells }) => `입력을 받은 직후부터 ${cells} 칸이 입력과 다릅니다.`,
    differs: ({ cells }) => `다음 단계의 정답 보드와 ${cells} 칸이 다릅니다.`,
    unchanged: ({ cells }) => `다음 단계에서 ${cells} 칸이 바뀌어야 하는데 그대로입니다.`,
    excess: ({ cells }) => `여기까지는 보드가 맞았는데, 그대로 있어야 할 ${cells} 칸이 바뀌었습니다.`,
    otherMove: ({ moves }) =>
      `내 코드의 선택(${moves[0]})은 맞게 처리했지만, 문제 조건에 맞는 선택은 ${moves[1]}입니다.`,
    bestNotReached: ({ moves }) =>
      `구슬을 잘못 처리한 곳은 찾지 못했습니다.${koreanBest(moves)} 내 코드는 그만큼 벽돌이 적은 보드에 도달하지 못했습니다.`,
    bestReached: ({ moves }) =>
      `틀린 보드는 찾지 못했습니다.${koreanBest(moves)} 내 코드도 최적의 보드에 도달했지만 다른 값을 출력했습니다.`,
    everyBoard: () => "정답 보드를 모두 순서대로 거쳤고, 그 사이에 다른 보드는 없었습니다.",
    lastBoard: () => "마지막 보드는 정답과 같지만, 중간 단계를 모두 확인하지는 못했습니다.",
    wrongForm: () => "답은 맞지만 출력 형식이 다릅니다.",
    otherBoardPrinted: () => "마지막 보드는 정답과 같은데 출력한 내용이 다릅니다.",
    crash: () => "런타임 에러가 났습니다.",
    hang: () => "실행이 끝나지 않았습니다.",
    noRecording: () => "실행 기록이 없습니다.",
    noBoard: () => "보드를 행이나 열 단위로 저장한 변수를 찾지 못했습니다.",
    cut: () => "틀린 보드가 나오기 전에 기록 한도를 넘었습니다.",
    unclear: () => "보드의 변화만으로는 알 수 없습니다.",
  },
  wroteThem: (lines, name) =>
    `이 칸에 마지막으로 값을 쓴 곳은 ${koreanWithin(name)}${abridged(lines, ", ")}번째 줄입니다.`,
  wroteOthers: (lines, name) => `${koreanWithin(name)}${abridged(lines, ", ")}번째 줄은 다른 칸을 바꿨습니다.`,
  passedBy: ({ function: name, first, last, isLoop }, cells) =>
    `${isLoop ? `${koreanWithin(name)}${first}~${last}번째 줄 반복문이` : `${name}() 함수가`} 실행됐지만 ${cells} 칸은 바꾸지 않았습니다.`,
  rightRun: "정답은 이렇게 진행됩니다.",
  lastRight: "마지막으로 맞았던 보드",
  stoppedAt: (lines, name) => `${koreanWithin(name)}${lines[0]}번째 줄을 실행하고 있었습니다.`,
  earlier: "그 전에 이미 보드가 틀렸습니다.",
  recording: "실행 과정 기록 중…",
  yourBoard: "이때의 내 보드",
  rightBoard: "정답 보드",
  watch: "실행 과정 보기",
  send: "분석 결과 보내기",
  withSource: "내 코드 포함",
  copyText: "질문 글 복사",
  longLink: (length) => `링크가 길어서(${length.toLocaleString("ko")}자) 일부 메신저에서는 잘립니다.`,

  theirs: "이 코드의 보드",
  right: "정답 보드",
  input: "입력",
  cut: (steps) => `실행 기록은 한도인 ${steps.toLocaleString("ko")}단계까지만 남겼습니다.`,

  sentTitle: "코드가 틀리는 곳",
  watchRight: "정답 과정 보기",
  rightAnswer: "정답",
  itsAnswer: "이 코드의 출력",
  cells: "정답과 다른 칸",
  source: "보낸 사람의 코드",
  asSent: "보낸 사람의 브라우저에서 분석한 결과입니다. 여기서는 코드를 실행하지 않습니다.",
};

export const say = wordTable({ en, ko });
