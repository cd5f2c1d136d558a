// The words about a test case and its answers, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  input: "입력",
  useOpenInput: "보드의 입력으로",
  longInput: (length) => `입력이 ${length.toLocaleString("ko")}자여서 표시하지 않습니다. 실행할 때는 전부 들어갑니다.`,
  earlierBoard: "이전 보드로",
  copyInput: "입력 복사",
  wrongForm: "정답이 들어 있기는 하지만, 이대로 출력하면 오답 처리됩니다.",
  hints: {
    spacing: "공백이 정답과 다릅니다. 빠지거나 더 들어간 공백과 줄바꿈을 찾아보세요.",
    labels: "답마다 “#1 12”처럼 1부터 세는 케이스 번호를 앞에 붙여야 합니다.",
    extraAnswers: "입력의 케이스 수보다 답이 더 많습니다.",
    extraText: "답 말고 다른 내용이 있습니다. 디버그 출력을 지우세요.",
  },
  rightAnswer: "정답",
  yourAnswer: "내 답",
  inputBoard: "입력 보드",
  printedBoard: "내가 출력한 보드",
  rightEnd: "올바른 마지막 보드",
  boardWithRings: (cells) => `서로 다른 칸에 테두리가 있습니다: ${cells}`,
  answers: {
    initial: "최솟값의 초깃값",
    crash: "런타임 에러",
    hang: "끝나지 않음",
    missing: "출력 없음",
  },
  oneSuspect: "내 출력과 똑같은 결과를 내는 흔한 실수",
  suspects: (count) => `알려진 실수 ${count}가지가 내 출력과 똑같은 결과를 냅니다`,
  noSuspect: "알려진 실수로는 설명되지 않습니다.",
};
