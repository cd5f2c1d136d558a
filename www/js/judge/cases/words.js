// The words about a test case and its answers. The Korean is model-written.

import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
export const en = {
  input: "Input",
  failingInput: "Failing input",
  useOpenInput: "Use the board's input",
  longInput: (length) =>
    `This input has ${length.toLocaleString("en")} characters, too many to show. Run uses all of it.`,
  earlierBoard: "Back to the earlier board",
  copyInput: "Copy input",
  wrongForm: "The judge would refuse this output, though the expected answers are in it.",
  hints: {
    spacing: "The spacing differs from the judge's: look for extra or missing spaces and line breaks.",
    labels: "Each answer needs its case number before it, from 1, as in “#1 12”.",
    extraAnswers: "The output has more answers than the input has cases.",
    extraText: "The output has more than the answers: remove debug prints and other text.",
  },
  rightAnswer: "Correct answer",
  yourAnswer: "Your answer",
  inputBoard: "Input board",
  printedBoard: "Your final board",
  rightEnd: "Correct final board",
  boardWithRings: (/** @type {string} */ cells) => `The cells that differ are outlined: ${cells}`,
  answers: {
    initial: "the starting value of your minimum",
    crash: "a crash",
    hang: "never ends",
    missing: "nothing",
  },
  oneSuspect: "Likely mistake, since it gives exactly your output",
  suspects: (count) => `${count} common mistakes would each give exactly your output`,
  noSuspect: "None of the common mistakes that we know explains this.",
};

/** @type {typeof en} */
export const ko = {
  input: "입력",
  failingInput: "반례",
  useOpenInput: "보드의 입력 넣기",
  longInput: (length) =>
    `입력이 너무 길어(${length.toLocaleString("ko")}자) 표시하지 않습니다. 실행할 때는 전부 입력됩니다.`,
  earlierBoard: "이전 보드로 돌아가기",
  copyInput: "입력 복사",
  wrongForm: "정답이 들어 있기는 하지만, 이대로 출력하면 오답 처리됩니다.",
  hints: {
    spacing: "공백이 정답과 다릅니다. 빠지거나 더 들어간 공백과 줄바꿈을 찾아보세요.",
    labels: "답 앞에 “#1 12”처럼 테스트 케이스 번호(1부터)를 붙여야 합니다.",
    extraAnswers: "출력한 답이 테스트 케이스 개수보다 많습니다.",
    extraText: "답이 아닌 내용도 출력했습니다. 디버그 출력이나 안내 문구를 지우세요.",
  },
  rightAnswer: "정답",
  yourAnswer: "내 출력",
  inputBoard: "입력 보드",
  printedBoard: "내 마지막 보드",
  rightEnd: "정답의 마지막 보드",
  boardWithRings: (cells) => `정답과 다른 칸을 테두리로 표시했습니다: ${cells}`,
  answers: {
    initial: "최솟값 변수의 초깃값",
    crash: "런타임 에러",
    hang: "끝나지 않음",
    missing: "출력 없음",
  },
  oneSuspect: "출력이 똑같아서 의심되는 실수",
  suspects: (count) => `출력이 똑같아서 의심되는 실수 ${count}가지`,
  noSuspect: "알려진 흔한 실수 중에는 일치하는 것이 없습니다.",
};

export const say = wordTable({ en, ko });
