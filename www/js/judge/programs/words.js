// The words about the user's kept code. The Korean is model-written.

import { counted } from "../../locales/helpers/format.js";
import { wordTable } from "../../locales/words.js";

/** @satisfies {import("../../locales/words.js").Table} */
export const en = {
  judged: "Judged versions",
  noneJudged: "Each time you judge your code, that version is listed here with its verdict.",
  howMany: (most) => `Every pass is kept in this browser, and the last ${most} other versions in each language.`,
  verdicts: {
    passed: "Passed",
    "needs-edit": "Needs an edit",
    untested: "Not fully tested",
    unsupported: "Cannot run here",
    WA: "Wrong answer",
    RE: "Runtime error",
    TLE: "Time limit exceeded",
    CE: "Compile error",
  },
  programs: "Saved code",
  lines: (count) => counted(count, "line"),
  remove: (/** @type {string} */ program) => `Delete ${program}`,
  unsaved: "not saved",
  sendPass: "Send this pass",
  sendPassOf: (/** @type {string} */ version) => `Send the pass of ${version}`,
  judgeFiles: "Judge several files…",
  copyFrom: (/** @type {string} */ game) => `Copy my code from ${game}`,

  notSaved: "This code is not saved: the browser's storage is full or blocked.",
  passNotSaved: "A pass is not saved: the browser's storage is full or blocked. Only this tab has it.",
  saveToFile: "Save my work to a file…",
  changedElsewhere: "Another tab has changed this program. If you edit it here, both versions are kept.",
  openNewer: "Open that version",
  borrowed: (/** @type {string} */ name) => `Someone else's code${name && `: ${name}`}. Edits are not kept.`,
  giveBack: "Back to my code",
  keepCopy: "Keep a copy",
  toTable: "Table",
};

/** @type {typeof en} */
export const ko = {
  judged: "채점 기록",
  noneJudged: "코드를 채점할 때마다 그때의 코드와 결과가 여기에 남습니다.",
  howMany: (most) => `통과한 코드는 모두, 나머지는 언어별로 최근 ${most}개까지 이 브라우저에 보관합니다.`,
  verdicts: {
    passed: "통과",
    "needs-edit": "수정 필요",
    untested: "채점 미완료",
    unsupported: "실행 불가",
    WA: "틀렸습니다",
    RE: "런타임 에러",
    TLE: "시간 초과",
    CE: "컴파일 에러",
  },
  programs: "저장된 코드",
  lines: (count) => `${count}줄`,
  remove: (program) => `${program} 삭제`,
  unsaved: "저장 안 됨",
  sendPass: "통과 기록 보내기",
  sendPassOf: (version) => `${version} 통과 기록 보내기`,
  judgeFiles: "일괄 채점…",
  copyFrom: (game) => `${game}에서 내 코드 가져오기`,

  notSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 코드를 저장하지 못했습니다.",
  passNotSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 통과 기록을 저장하지 못했습니다. 이 탭에만 남아 있습니다.",
  saveToFile: "파일로 백업…",
  changedElsewhere: "다른 탭에서 이 코드를 수정했습니다. 여기서도 수정하면 두 버전이 모두 저장됩니다.",
  openNewer: "다른 탭의 코드 열기",
  borrowed: (name) => `다른 사람의 코드입니다${name && `(${name})`}. 수정해도 저장되지 않습니다.`,
  giveBack: "내 코드로 돌아가기",
  keepCopy: "사본 저장",
  toTable: "채점표",
};

export const say = wordTable({ en, ko });
