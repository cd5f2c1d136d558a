// The words of sets of boards, in English.

export const en = {
  list: "All boards",
  previous: "Previous board",
  next: "Next board",
  done: "Done",
  /** @type {(number: number) => string} */
  board: (number) => `Board ${number}`,
  /** @type {(count: number) => string} */
  boards: (count) => `${count} boards`,
  /** @type {(done: number, count: number) => string} */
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
    /** @type {(solved: number, count: number) => string} */
    total: (solved, count) => `Solved before seeing the answer: ${solved} of ${count}`,
    how: { solved: "solved", solvedAfterAnswer: "solved after seeing the answer", watched: "watched", done: "done" },
    notDone: "not done",
  },
};
