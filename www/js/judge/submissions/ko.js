// The words about the user's kept code, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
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
  undoDelete: "삭제 취소",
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
