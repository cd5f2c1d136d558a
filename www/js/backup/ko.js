// The words of the backup, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  title: "백업과 불러오기",
  why: "코드, 채점 기록, 보드, 보드 묶음은 이 브라우저에만 저장됩니다. 파일로 저장해 두면 다른 브라우저에서도 이어서 할 수 있습니다. 파일을 불러와도 원래 있던 내용은 지워지거나 바뀌지 않습니다.",
  counts: {
    problems: (count) => `문제 ${count}개`,
    programs: (count) => `코드 ${count}개`,
    submissions: (count) => `채점 기록 ${count}개`,
    boards: (count) => `보드·묶음 ${count}개`,
    done: (count) => `완료 표시 ${count}개`,
  },
  empty: "이 브라우저에는 아직 저장된 것이 없습니다.",
  here: (items) => `이 브라우저에 있는 것: ${items}`,
  save: "파일로 저장",
  load: "파일 불러오기",
  added: (items) => `${items}를 추가했습니다.`,
  nothingAdded: "새로 추가한 것이 없습니다.",
  known: (count) => `${count}개는 이미 있습니다.`,
  noRoom: (count) =>
    `브라우저 저장 공간이 가득 찼거나 막혀 있어 ${count}개를 추가하지 못했습니다. 파일을 보관해 두었다가 공간을 비운 뒤 다시 불러오세요.`,
  damaged: (count, places) => `손상된 항목 ${count}개는 건너뛰었습니다: ${places}`,
  refused: {
    notBackup: (name) => `${name} 파일은 Chainfall 백업이 아닙니다.`,
    cut: (name) => `${name} 파일이 잘렸거나 손상되었습니다. 원래 브라우저에서 다시 저장하세요.`,
    newer: (name) => `${name} 파일은 더 새로운 Chainfall에서 저장한 것입니다. 페이지를 새로 고친 뒤 다시 불러오세요.`,
    tooLarge: (name) => `${name} 파일은 Chainfall 백업으로 보기에는 너무 큽니다.`,
  },
  unchanged: "바뀐 것은 없습니다.",
};
