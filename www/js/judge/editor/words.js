// The words of the code editor. The Korean is model-written.

import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  label: "Your code",
  placeholder: "Write or paste your solution here, or drop its file.",
  line: (line) => `Line ${line}`,
  /** CodeMirror's own words, by their English. @type {Record<string, string>} */
  phrases: {},
  looksLike: (/** @type {string} */ game) => `This code looks like a solution to ${game}.`,
  willBeJudgedAs: (/** @type {string} */ game) => `Judged as: ${game}`,
  failedAllAs: (/** @type {string} */ game) =>
    `Your code was judged as a solution to ${game}, and failed in the same way on every input.`,
  anotherProblem: "It is for another problem",
  switchTo: (/** @type {string} */ game) => `Switch to ${game}`,
  judgeAs: (/** @type {string} */ game) => `Judge it as ${game}`,
};

/** @type {typeof en} */
const ko = {
  label: "내 코드",
  placeholder: "코드를 작성하거나 붙여넣으세요. 파일을 끌어다 놓아도 됩니다.",
  line: (line) => `${line}번째 줄`,
  phrases: {
    Find: "찾기",
    Replace: "바꿀 내용",
    next: "다음",
    previous: "이전",
    all: "모두 선택",
    "match case": "대소문자 구분",
    regexp: "정규식",
    "by word": "단어 단위",
    replace: "바꾸기",
    "replace all": "모두 바꾸기",
    close: "닫기",
    "Go to line": "이동할 줄",
    go: "이동",
    "current match": "현재 결과",
    "on line": "줄",
    "replaced $ matches": "$개를 바꿨습니다",
    "replaced match on line $": "$번째 줄에서 바꿨습니다",
    "Selection deleted": "선택한 부분을 지웠습니다",
  },
  looksLike: (game) => `${game} 풀이로 보입니다.`,
  willBeJudgedAs: (game) => `이 코드는 ${game} 문제로 채점됩니다.`,
  failedAllAs: (game) => `${game} 문제로 채점했더니 모든 입력에서 같은 방식으로 실패했습니다.`,
  anotherProblem: "목록에 없는 문제로 열기",
  switchTo: (game) => `${game} 문제로 이동`,
  judgeAs: (game) => `${game} 문제로 채점`,
};

export const say = wordTable({ en, ko });
