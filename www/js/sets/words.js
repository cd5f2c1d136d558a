// The words of sets of boards. The Korean is model-written.

import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  list: "All boards",
  previous: "Previous board",
  next: "Next board",
  done: "Done",
  board: (number) => `Board ${number}`,
  boards: (count) => `${count} boards`,
  progress: (done, count) => `${done} of ${count} done`,
  question: {
    number: "Work out the number that a right program prints for this board.",
    numbers: "Work out the numbers that a right program prints, and type them with a space between.",
    board: "Work out the final board, and edit the rows below to match it.",
    answer: "Your answer",
    check: "Check",
    right: "That is right!",
    wrong: "That is not the answer. Try again.",
    watch: "Watch the steps",
  },
  result: {
    title: "Result to hand in",
    name: "Your name",
    copy: "Copy result",
    total: (solved, count) => `Solved before seeing the answer: ${solved} of ${count}`,
    how: { solved: "solved", solvedAfterAnswer: "solved after seeing the answer", watched: "watched", done: "done" },
    notDone: "not done",
  },
};

/** @type {typeof en} */
const ko = {
  list: "보드 목록",
  previous: "이전 보드",
  next: "다음 보드",
  done: "완료",
  board: (number) => `${number}번 보드`,
  boards: (count) => `보드 ${count}개`,
  progress: (done, count) => `${count}개 중 ${done}개 완료`,
  question: {
    number: "이 보드가 입력일 때의 정답을 구해 보세요.",
    numbers: "이 보드가 입력일 때의 정답을 공백으로 구분해 적어 보세요.",
    board: "마지막 보드가 어떻게 될지 생각해 보고, 아래 내용을 그 모양으로 고치세요.",
    answer: "내 답",
    check: "확인",
    right: "맞았습니다!",
    wrong: "틀렸습니다. 다시 생각해 보세요.",
    watch: "풀이 과정 보기",
  },
  result: {
    title: "제출용 결과",
    name: "이름",
    copy: "결과 복사",
    total: (solved, count) => `정답을 보지 않고 푼 문제: ${count}개 중 ${solved}개`,
    how: { solved: "해결", solvedAfterAnswer: "정답을 본 뒤 해결", watched: "풀이 과정만 봄", done: "완료" },
    notDone: "미완료",
  },
};

export const say = wordTable({ en, ko });
