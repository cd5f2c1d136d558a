// The words of the backup. The Korean is model-written.

import { counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  title: "Save or load my work",
  why: "Your code, verdicts, problems, boards and sets are kept only in this browser. Save them to a file to keep them safe, or to take them to another browser. Loading a file adds to what is there, and overwrites nothing.",
  counts: {
    problems: (count) => counted(count, "problem"),
    programs: (count) => counted(count, "program"),
    submissions: (count) => counted(count, "submission"),
    boards: (count) => (count === 1 ? "1 board or set" : `${count} boards or sets`),
    done: (count) => counted(count, "finished exercise"),
  },
  empty: "This browser has no work yet.",
  here: (/** @type {string} */ items) => `In this browser: ${items}.`,
  save: "Save to a file",
  load: "Load a file",
  added: (/** @type {string} */ items) => `Added ${items}.`,
  nothingAdded: "Nothing was added.",
  known: (count) => `Already in this browser: ${counted(count, "item")}.`,
  noRoom: (count) =>
    `${counted(count, "item")} did not fit: the browser's storage is full or blocked. Keep the file, and load it again when there is room.`,
  /** @type {(count: number, places: string) => string} */
  damaged: (count, places) => `Left out ${counted(count, "damaged item")}: ${places}`,
  refused: /** @satisfies {Record<string, (detail: string) => string>} */ ({
    notBackup: (name) => `${name} is not a file that Chainfall saved.`,
    cut: (name) => `${name} is cut short or damaged. Save it again from the other browser.`,
    newer: (name) => `${name} was saved by a newer version of Chainfall. Reload this page and try again.`,
    tooLarge: (name) => `${name} is too large to be a file that Chainfall saved.`,
  }),
  unchanged: "Your work in this browser has not changed.",
};

/** @type {typeof en} */
const ko = {
  title: "백업과 복원",
  why: "코드, 채점 기록, 문제, 보드, 문제집은 이 브라우저에만 저장됩니다. 파일로 백업해 두면 잃어버릴 걱정이 없고 다른 브라우저로 옮길 수도 있습니다. 백업을 불러와도 기존 내용은 덮어쓰지 않습니다.",
  counts: {
    problems: (count) => `문제 ${count}개`,
    programs: (count) => `코드 ${count}개`,
    submissions: (count) => `채점 기록 ${count}개`,
    boards: (count) => `보드·문제집 ${count}개`,
    done: (count) => `완료 기록 ${count}개`,
  },
  empty: "아직 저장된 내용이 없습니다.",
  here: (items) => `저장된 내용: ${items}`,
  save: "파일로 저장",
  load: "파일 불러오기",
  added: (items) => `${items}를 추가했습니다.`,
  nothingAdded: "새로 추가된 항목이 없습니다.",
  known: (count) => `${count}개는 이미 저장되어 있습니다.`,
  noRoom: (count) =>
    `브라우저 저장 공간이 가득 찼거나 차단되어 ${count}개를 추가하지 못했습니다. 파일을 보관해 두었다가 공간을 비운 뒤 다시 불러오세요.`,
  damaged: (count, places) => `손상된 항목 ${count}개는 건너뛰었습니다: ${places}`,
  refused: {
    notBackup: (name) => `${name} 파일은 Chainfall 백업이 아닙니다.`,
    cut: (name) => `${name} 파일이 잘렸거나 손상되었습니다. 원래 브라우저에서 다시 저장하세요.`,
    newer: (name) => `${name} 파일은 더 최신 버전의 Chainfall에서 저장했습니다. 새로고침한 뒤 다시 불러오세요.`,
    tooLarge: (name) => `${name} 파일은 너무 커서 Chainfall 백업으로 읽을 수 없습니다.`,
  },
  unchanged: "기존 내용은 그대로 있습니다.",
};

export const say = wordTable({ en, ko });
