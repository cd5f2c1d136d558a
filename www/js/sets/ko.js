// The words of sets of boards, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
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
