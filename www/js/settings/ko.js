// The words of the Settings dialog, in Korean. Model-written.

/** @type {typeof import("./en.js").en} */
export const ko = {
  title: "설정과 단축키",
  language: "언어",
  theme: "테마",
  automatic: "브라우저 설정",
  light: "밝게",
  dark: "어둡게",
  fontSize: "코드 글자 크기",
  holdsHints: "틀린 줄과 실수는 눌렀을 때만 보여 주기",
  licences: "오픈 소스 라이선스",
  keys: [
    {
      title: "에디터",
      list: [
        ["Ctrl+'", "실행"],
        ["Ctrl+Enter", "내 코드 채점"],
        ["Ctrl+F", "찾기와 바꾸기"],
        ["Ctrl+/", "주석 처리, 주석 해제"],
        ["Esc Tab", "에디터에서 나가기"],
      ],
    },
    {
      title: "보기",
      list: [
        ["← →", "이전 단계, 다음 단계"],
        ["Home End", "처음 단계, 마지막 단계"],
        ["Space", "재생, 일시 정지"],
        ["↓ ↑", "들여다보기, 나가기. 안에서는 ↓로 넘기기"],
        ["↑ ↓ Z X", "탐색 트리에서 위, 아래, 왼쪽, 오른쪽"],
        ["N R C B", "디버거에서 다음 줄, 밖으로, 계속, 중단점. Shift는 거꾸로"],
      ],
    },
    {
      title: "플레이",
      list: [
        ["← → ↑ ↓", "조준"],
        ["↑ X Z", "쌍 돌리기. X와 Z는 구역의 각도 바꾸기"],
        ["↓ Enter Space", "수 두기. ↓는 쏘기, 놓기"],
        ["U Y", "되돌리기, 다시 실행"],
        ["H R", "힌트, 처음부터"],
      ],
    },
    {
      title: "만들기",
      list: [
        ["← ↑ ↓ →", "커서 이동"],
        ["0–9 A–Z", "그 칸 칠하기. X는 방해 뿌요, -는 검은 칸"],
        ["Space Enter", "고른 브러시로 칠하기"],
        ["0 Delete", "지우기"],
        ["Ctrl+Z Ctrl+Y", "되돌리기, 다시 실행"],
      ],
    },
    {
      title: "어디서나",
      list: [
        ["Shift ← ↑ ↓ →", "칸 살펴보기(Esc로 끝내기)"],
        ["Ctrl+V", "복사한 내용 열기"],
        ["O S ?", "열기, 공유, 이 목록"],
        ["F", "발표 화면. PageUp과 PageDown으로 넘깁니다"],
      ],
    },
  ],
};
