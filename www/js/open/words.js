// The words of the Open dialog, and about what is pasted or dropped. The Korean is model-written.

import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  title: "Open a board",
  paste: "A problem's input, or a link from Chainfall or a Puyo simulator",
  placeholder: "Paste here, or drop a file",
  detect: "Automatic",
  file: "Choose a file",
  submit: "Open it",
  takeGood: (cases) => `Open only the ${cases === 1 ? "case" : `${cases} cases`} before the error`,
  readAs: (/** @type {string} */ game) => `Open it as ${game}`,
  nearest: (/** @type {string} */ game) =>
    `This looks most like an input for ${game}. If it is for a different problem, choose that below.`,
  takeAsAnother: "It is an input of another problem",
  takeAsCode: "It is my code",
  takeAsOutput: "It is my answer or output",
  takenAsOutput: "What you pasted was checked as an output for the open board.",
  openAsInput: "Open it as a new board instead",
  boardInProgram: (/** @type {string} */ game) => `Your code contains an input for ${game}.`,
  openBoard: "Open that input",
  notOpened: (/** @type {string} */ files) =>
    `Not opened: ${files}. Drop one file at a time to open it, or to see what is wrong with it.`,
  tooLongToShow: "The input is too long to show here, but it is kept.",
  examples: (/** @type {string} */ game) => `${game} examples`,
  pairs: "With pairs to place",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  chain: "Chain length",
  seed: "Seed",
  any: "random",
  make: "New puzzle",
  drafts: "Your boards",
  /** @type {(date: string) => string} */
  removeDraft: (date) => `Delete the board saved on ${date}`,
};

/** @type {typeof en} */
const ko = {
  title: "보드 열기",
  paste: "문제의 입력이나 링크(Chainfall, 뿌요 시뮬레이터)",
  placeholder: "여기에 붙여넣거나 파일을 끌어다 놓으세요",
  detect: "자동 인식",
  file: "파일 선택",
  submit: "불러오기",
  takeGood: (cases) => `오류 앞의 케이스 ${cases}개만 열기`,
  readAs: (game) => `${game} 입력으로 열기`,
  nearest: (game) => `${game} 문제의 입력과 가장 비슷합니다. 다른 문제라면 아래에서 고르세요.`,
  takeAsAnother: "목록에 없는 문제로 열기",
  takeAsCode: "내 코드로 넣기",
  takeAsOutput: "내 출력으로 확인",
  takenAsOutput: "붙여넣은 내용을 현재 보드에 대한 출력으로 보고 확인했습니다.",
  openAsInput: "새 보드로 열기",
  boardInProgram: (game) => `코드 안에 ${game} 입력이 들어 있습니다.`,
  openBoard: "코드 속 입력 열기",
  notOpened: (files) => `열지 못한 파일: ${files}. 하나씩 끌어다 놓으면 파일이 열리거나 오류 내용이 표시됩니다.`,
  tooLongToShow: "입력이 너무 길어 표시하지 않습니다. 내용은 그대로 남아 있습니다.",
  examples: (game) => `${game} 예제`,
  pairs: "뿌요 쌍 놓기",
  difficulty: "난이도",
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  chain: "연쇄 수",
  seed: "시드",
  any: "랜덤",
  make: "새 퍼즐",
  drafts: "내 보드",
  removeDraft: (date) => `${date}에 저장한 보드 삭제`,
};

export const say = wordTable({ en, ko });
