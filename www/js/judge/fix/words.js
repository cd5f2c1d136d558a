// The words of a tested fix. The Korean is model-written.

import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
const en = {
  search: "Look for a fix",
  searching: "Trying small changes to your code…",
  searchingOn: "Trying other changes…",
  stop: "Stop looking",
  passes: (line) => `Changing line ${line} makes your code pass all our tests.`,
  passesWithLine: (line) => `Adding a line after line ${line} makes your code pass all our tests.`,
  showChange: "Show the change",
  change: "The change",
  caution: "We found this by trying changes. Make sure that you understand why it works.",
  apply: "Apply the change",
  undo: "Undo the change",
};

/** @type {typeof en} */
const ko = {
  search: "고칠 곳 찾기",
  searching: "코드를 조금씩 바꿔 보는 중…",
  searchingOn: "다른 방법으로 바꿔 보는 중…",
  stop: "찾기 중지",
  passes: (line) => `${line}번째 줄을 고치면 자체 테스트를 모두 통과합니다.`,
  passesWithLine: (line) => `${line}번째 줄 다음에 한 줄을 추가하면 자체 테스트를 모두 통과합니다.`,
  showChange: "수정 내용 보기",
  change: "수정 내용",
  caution: "코드를 여러 가지로 바꿔 보다가 찾은 수정입니다. 왜 통과하는지 직접 확인해 보세요.",
  apply: "수정 적용",
  undo: "수정 되돌리기",
};

export const say = wordTable({ en, ko });
