// The words for a class: a pass as a link, and the table of several files. The Korean is model-written.

import { counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  send: {
    title: "Send this pass",
    sender: "Your name (optional)",
    includeCode: "Include my code",
    withoutCode: "The link says that you passed, and holds none of your code. The receiver cannot check it.",
    withCode: "Anyone with the link can read your code, and judge it again.",
    tooLarge: "This code is too large for a link. Send it as a file.",
  },
  received: {
    /** @type {(sender: string, problem: string) => string} */
    claim: (sender, problem) => `${sender || "The sender"} says they passed ${problem}`,
    onlyClaim: "Anyone can make such a link. Judge its code again to check.",
    noCode: "This link has no code, so the result cannot be checked.",
    code: "The sender's code",
    notRun: "It runs only when you press the button. Your own code stays as it is.",
    ask: "Ask for a link with “Include my code” ticked.",
    judgeAgain: "Judge it again",
  },
  table: {
    title: "Judge several files",
    how: "Drop your students' source files here, or choose them. They are judged one by one in this browser, and nothing is uploaded.",
    progress: (judged, all, passed) =>
      `Judged ${judged} of ${counted(all, "file")}; ${passed} passed our tests. Press a name to open its program.`,
    headings: ["File", "Verdict", "Smallest counterexample"],
    counterexampleOf: (/** @type {string} */ name) => `Counterexample for ${name}`,
    tooLong: "Too long for the table",
    waiting: "Not judged",
    judging: "Judging…",
    downloading: (percent) => `Downloading its compiler or runtime: ${percent}%`,
    addFiles: "Add files",
    stop: "Stop",
    goOn: "Judge the rest",
    saveCsv: "Save as CSV",
    clear: "Clear",
    reallyClear: "Clear this table and its verdicts?",
    skipped: (/** @type {string} */ files) => `Left out, since they are not programs: ${files}`,
    notSaved: "The browser has no room for this table, so a reload would lose it. Save it as CSV.",
    looksLike: (/** @type {string} */ game) => `Most of these look like solutions to ${game}.`,
    judgeAs: (/** @type {string} */ game) => `Judge them as ${game}`,
  },
};

/** @type {typeof en} */
const ko = {
  send: {
    title: "통과 기록 보내기",
    sender: "이름(선택)",
    includeCode: "내 코드 포함",
    withoutCode: "링크에는 통과했다는 내용만 담기고 코드는 빠집니다. 받는 사람은 정말 통과했는지 확인할 수 없습니다.",
    withCode: "링크를 받은 사람은 누구나 코드를 읽고 다시 채점해 볼 수 있습니다.",
    tooLarge: "코드가 너무 길어 링크에 담을 수 없습니다. 파일로 보내세요.",
  },
  received: {
    claim: (sender, problem) => `${sender ? `${sender} 님` : "보낸 사람"}이 ${problem} 문제를 통과했다고 합니다`,
    onlyClaim: "이런 링크는 누구나 만들 수 있습니다. 재채점해서 확인하세요.",
    noCode: "링크에 코드가 없어서 정말 통과했는지 확인할 수 없습니다.",
    code: "보낸 사람의 코드",
    notRun: "버튼을 누르기 전에는 실행되지 않습니다. 내 코드는 그대로 남습니다.",
    ask: "‘내 코드 포함’에 체크해서 다시 보내 달라고 하세요.",
    judgeAgain: "재채점",
  },
  table: {
    title: "일괄 채점",
    how: "학생들의 소스 파일을 여기에 끌어다 놓거나 선택하세요. 이 브라우저 안에서 차례로 채점하며, 어디에도 전송하지 않습니다.",
    progress: (judged, all, passed) =>
      `${all}개 중 ${judged}개 채점, ${passed}개가 자체 테스트를 통과했습니다. 파일 이름을 누르면 코드가 열립니다.`,
    headings: ["파일", "결과", "가장 작은 반례"],
    counterexampleOf: (name) => `${name}의 반례`,
    tooLong: "너무 길어 생략",
    waiting: "채점 전",
    judging: "채점 중…",
    downloading: (percent) => `실행 환경 다운로드 중: ${percent}%`,
    addFiles: "파일 추가",
    stop: "중지",
    goOn: "이어서 채점",
    saveCsv: "CSV로 저장",
    clear: "비우기",
    reallyClear: "표와 채점 결과를 모두 지울까요?",
    skipped: (files) => `소스 코드가 아니어서 제외한 파일: ${files}`,
    notSaved: "브라우저 저장 공간이 부족해서 새로고침하면 이 표가 사라집니다. CSV로 저장해 두세요.",
    looksLike: (game) => `대부분 ${game} 풀이로 보입니다.`,
    judgeAs: (game) => `${game} 문제로 채점`,
  },
};

export const say = wordTable({ en, ko });
