// The words of the backup, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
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
