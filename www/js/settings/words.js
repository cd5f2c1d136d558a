// The words of the Settings dialog. The Korean is model-written.

import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  language: "Language",
  theme: "Theme",
  automatic: "Automatic",
  light: "Light",
  dark: "Dark",
  fontSize: "Font size of code",
  holdsHints: "After judging, hide the faulty line and the mistake until I ask",
  licences: "Open-source licences",
  groups: { editor: "In the editor", everywhere: "Everywhere" },
  keys: {
    editor: {
      "Ctrl+'": "Run",
      "Ctrl+Enter": "Judge my code",
      "Ctrl+F": "Find and replace",
      "Ctrl+/": "Comment, or uncomment",
      "Esc Tab": "Leave the editor",
    },
    watch: {
      "← →": "Step back, or forward",
      "Home End": "First or last step",
      Space: "Play or pause",
      "↓ ↑": "Step inside to see the code, or step out",
      "↑ ↓ Z X": "In the search tree: up, down, left, right",
      "N R C B": "In the debugger: over, out, continue, breakpoint; Shift goes backwards",
    },
    play: {
      "← → ↑ ↓": "Aim",
      "↑ X Z": "Turn the pair; X and Z change a block's angle",
      "↓ Enter Space": "Make the move; ↓ shoots or drops",
      "U Y": "Undo, redo",
      "H R": "Hint, start over",
    },
    build: {
      "← ↑ ↓ →": "Move the cursor",
      "0–9 A–Z": "Paint that cell; X is garbage, and - is black",
      "Space Enter": "Paint with the brush",
      "0 Delete": "Erase",
      "Ctrl+Z Ctrl+Y": "Undo, redo",
    },
    everywhere: {
      "Shift ← ↑ ↓ →": "Inspect a cell; Esc ends it",
      "Ctrl+V": "Open what you copied",
      "O S ?": "Open, Share, Settings",
      F: "Present; PageUp and PageDown then step",
    },
  },
};

/** @type {typeof en} */
const ko = {
  language: "언어",
  theme: "테마",
  automatic: "자동",
  light: "라이트",
  dark: "다크",
  fontSize: "코드 글자 크기",
  holdsHints: "채점 후 틀린 줄과 실수는 눌러야 보이게 하기",
  licences: "오픈 소스 라이선스",
  groups: { editor: "에디터", everywhere: "공통" },
  keys: {
    editor: {
      "Ctrl+'": "예제 실행",
      "Ctrl+Enter": "채점",
      "Ctrl+F": "찾기와 바꾸기",
      "Ctrl+/": "주석 처리, 주석 해제",
      "Esc Tab": "에디터에서 나가기",
    },
    watch: {
      "← →": "이전 단계, 다음 단계",
      "Home End": "처음 단계, 마지막 단계",
      Space: "재생, 일시정지",
      "↓ ↑": "코드로 보기, 돌아가기",
      "↑ ↓ Z X": "탐색 트리에서 위, 아래, 왼쪽, 오른쪽으로 이동",
      "N R C B": "디버거에서 다음 줄, 함수 밖으로, 계속, 중단점(Shift와 함께 누르면 역방향)",
    },
    play: {
      "← → ↑ ↓": "위치 선택",
      "↑ X Z": "뿌요 회전, 격자의 회전 각도 변경(X, Z)",
      "↓ Enter Space": "턴 진행(↓ 키는 구슬 쏘기, 뿌요 놓기)",
      "U Y": "실행 취소, 다시 실행",
      "H R": "힌트, 처음부터",
    },
    build: {
      "← ↑ ↓ →": "커서 이동",
      "0–9 A–Z": "누른 값으로 칠하기(X는 방해 뿌요, -는 검은색 블록)",
      "Space Enter": "고른 브러시로 칠하기",
      "0 Delete": "지우기",
      "Ctrl+Z Ctrl+Y": "실행 취소, 다시 실행",
    },
    everywhere: {
      "Shift ← ↑ ↓ →": "칸 살펴보기(Esc로 종료)",
      "Ctrl+V": "복사한 내용 열기",
      "O S ?": "열기, 공유, 설정",
      F: "발표 모드(PageUp, PageDown으로 단계 이동)",
    },
  },
};

export const say = wordTable({ en, ko });
