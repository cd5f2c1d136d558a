// The words of a first visit that are no game's own, in Korean. Model-written. Sentences avoid putting a particle straight
// after a number or a name, since its form would depend on how that is read.

import { abridged } from "./helpers/format.js";

const SIDES = { U: "위", R: "오른쪽", D: "아래", L: "왼쪽" };

/** @type {(...parts: string[]) => string} */
const spaced = (...parts) => parts.filter(Boolean).join(" ");
const grouped = (/** @type {number} */ number) => number.toLocaleString("ko");

/** @type {typeof import("./en.js").en} */
export const ko = {
  close: "닫기",
  dismiss: "알림 닫기",
  cancel: "취소",
  reload: "새로 고침",
  stop: "중지",
  copied: "복사했습니다",
  language: "ko",
  game: "게임",
  tabs: { label: "모드", watch: "보기", play: "플레이", build: "만들기", code: "코드" },

  breakdown: {
    engineMissing:
      "엔진 파일(viewer_bg.wasm)을 불러오지 못했습니다. 새로 고침해 보세요. 직접 호스팅한다면 dist 폴더 전체를 올려야 합니다. 링크에 담긴 보드는 그대로 있습니다.",
    browserTooOld:
      "브라우저가 오래되어 Chainfall을 실행할 수 없습니다. Chrome 112, Firefox 121, Safari 16.4 이상을 써 주세요. 링크에 담긴 보드는 그대로 있습니다.",
    runtimeUnsupported:
      "브라우저가 오래되어 이 언어를 실행할 수 없습니다. Chrome 112, Firefox 121, Safari 16.4 이상을 써 주세요.",
    outdated:
      "Chainfall이 업데이트되었습니다. 새로 고침하면 이어서 할 수 있습니다. 보드와 저장된 코드는 그대로 남습니다.",
    workerCrashed: "백그라운드 작업이 갑자기 멈췄습니다. 보드는 그대로입니다. 다시 시도하거나 새로 고침하세요.",
    partMissing: "페이지의 일부를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요. 보드는 주소에 담겨 있습니다.",
    noJdk: "이 페이지는 JDK 17 없이 빌드되어 Java를 실행할 수 없습니다. chainfall stress 명령을 쓰세요.",
    runtimeMissing: "이 언어를 실행하려면 cargo xtask dist로 만든 페이지가 필요합니다.",
    runtimeDownload: "불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    oldJavaResult:
      "이제 Java도 이 페이지에서 바로 실행되므로 ChainfallJudge.java는 필요 없습니다. 소스 코드를 붙여 넣으세요.",
    findingUnreadable: "이 링크에 담긴 결과를 읽을 수 없습니다. 보드만 열었습니다.",
    casesGone: "다른 케이스는 보관하지 못했습니다. 입력을 다시 붙여 넣으세요.",
    boardGone: "보드가 너무 커서 주소에 담지 못했고, 따로 보관하지도 못했습니다. 파일을 다시 열어 주세요.",
    notSaved:
      "브라우저의 저장 공간이 가득 찼거나 막혀 있어 변경 내용을 저장하지 못했습니다. 보드는 주소에 담겨 있으니 북마크하거나 공유로 보관하세요.",
    clipboardDenied: "브라우저가 클립보드 사용을 막았습니다. 아래에 선택된 글을 Ctrl+C나 길게 눌러 복사하세요.",
    unexpected: (detail) => `문제가 생겼습니다(${detail}). 새로 고침하세요. 보드는 주소에 담겨 있습니다.`,
  },

  board: {
    label: "보드. 칸을 담은 표가 조작 버튼 뒤에 있습니다.",
    table: "이 단계의 보드",
    row: "행",
    cells: "칸",
    tooLargeToList: "보드가 너무 커서 표로 나열할 수 없습니다.",
    pressPlay: "▶를 눌러 재생하거나 칸을 가리켜 보세요.",
    hint: "칸을 가리키면 설명이 나옵니다.",
    whole: "전체 보기",
    closer: "크게 보기",
    chain: (chains) => `${chains}연쇄`,
    queue: "다음 뿌요",
    garbageDrop: (counts) => `열마다 떨어질 방해 뿌요: ${counts.join(", ")}`,
  },
  cell: {
    at: (row, column) => `${row}행 ${column}열`,
    empty: "빈칸",
    garbage: "방해 뿌요",
    armoured: "단단한 뿌요",
    rainbow: "무지개",
    black: "검은 칸",
  },
  transport: {
    back: "이전 단계",
    play: "재생",
    pause: "일시 정지",
    next: "다음 단계",
    step: "단계",
    speed: "속도",
  },
  steps: { title: "단계", earlier: "앞 단계…", later: "뒤 단계…", copyBoard: "보드 복사" },
  lines: {
    title: "수순",
    best: "솔버의 최선",
    labels: {
      mine: "내 수순",
      link: "링크의 수순",
      solver: "솔버",
      greedy: "그리디",
      node: "트리에서 선택",
      debug: "내 출력",
    },
    left: (left) => `${left}개 남음`,
    leftSoFar: (left) => `현재 ${left}개`,
    solved: "성공",
    rule: "문제의 규칙",
    ruleFromThere: "이후 규칙대로",
    score: (score, goesOn) => `${goesOn ? "현재 " : ""}${grouped(score)}점`,
    unfinished: "진행 중",
    ended: "끝남",
  },

  step: {
    start: (count) => `채워진 칸 ${grouped(count)}개로 시작합니다.`,
    hit: (shot, col, value, at) => `${shot}번 구슬: ${col}열에 떨어져 ${at}의 ${value}짜리 벽돌을 깹니다.`,
    miss: (shot, col) => `${shot}번 구슬: ${col}열이 비어 있어 아무것도 깨지 못합니다.`,
    blast: (wave, value, at, reached) =>
      `${wave}차 폭발: ${at}의 벽돌이 상하좌우 ${value - 1}칸까지 터져 ${reached ? `${reached}개를 깹니다` : "더 깨는 것은 없습니다"}.`,
    blasts: (wave, blasts, reached) =>
      `${wave}차 폭발: 벽돌 ${blasts}개가 터져 ${reached ? `${reached}개를 더 깹니다` : "더 깨는 것은 없습니다"}.`,
    pair: (move, placement) => `${move}번째 수, ${placement}`,
    placement: (name, column, side, axis, child) =>
      `${name}: ${column}열에 ${axis}, ${child ? `그 ${SIDES[side]}에 ${child}` : "나머지 하나는 보드 위로 사라집니다"}.`,
    garbage: (count) => `방해 뿌요 ${count}개가 떨어집니다.`,
    group: (colour, size) => `${colour} ${size}개`,
    groups: (round, named, count) =>
      `${round}라운드: 터질 덩어리가 ${count}개 있습니다(${named.join(", ")}${count > named.length ? " 등" : ""}).`,
    pop: (cells, garbage, score) =>
      `${cells}칸이 ${garbage ? `방해 뿌요 ${garbage}개와 함께 ` : ""}터집니다${score ? `(${grouped(score)}점)` : ""}.`,
    cracks: (count) => (count ? ` 단단한 뿌요 ${count}개에 금이 갑니다.` : ""),
    end(figure, meaning, left) {
      const result = `끝: ${figure}${meaning}.`;
      if (left === null) return result;
      return left ? `${result} ${grouped(left)}칸이 남았습니다.` : `${result} 보드가 모두 비었습니다.`;
    },
    fall: (count, holders) =>
      `${grouped(count)}칸이 떨어집니다.${holders.length ? ` 검은 칸(${abridged(holders, ", ")})은 위의 칸을 받칩니다.` : ""}`,
  },

  why: {
    went: (cell, reason) => `${cell}: ${reason} 사라졌습니다.`,
    willGo: (cell, reason) => `${cell}: ${reason} 곧 사라집니다.`,
    marble: (shot) => `${shot}번 구슬에 맞아`,
    blast: (wave, value, at) => `${wave}차 폭발에서 ${at}의 ${value}짜리 벽돌에 닿아`,
    group: (round, size, pop) => `${round}라운드에 ${size}개짜리 덩어리(기준 ${pop}개)에 속해`,
    garbage: (round) => `${round}라운드에 터지는 덩어리 옆에 있어`,
    cracks: (cell, round) => `${cell}: ${round}라운드에 옆의 한 칸이 터져 방해 뿌요가 됩니다.`,
    stays: (cell, reason) => `${cell}: ${reason} 남습니다.`,
    smallGroup: (size, needed) => `${size}개짜리 덩어리라(기준 ${needed}개)`,
    unhit: (shot) => `${shot}번 구슬이 닿지 않아`,
    kept: {
      noSquare: "2 × 2 정사각형에 속하지 않아",
      hidden: "숨은 행에 있어",
      garbage: "옆에서 터지는 칸이 없어",
      hard: "옆에서 두 칸이 터져야 해서",
      fixed: "언제나 제자리에",
    },
    unpicked: (cell, size) => `${cell}: ${size}칸 그룹에 속하며, 선택되어야 사라집니다.`,
    reaches: (cell, reach) => `${cell}: 맞으면 ${reach ? `상하좌우 ${reach}칸까지 터집니다` : "혼자 깨집니다"}.`,
  },

  sealed: {
    title: "도전 문제입니다",
    ask: "여기서는 정답이 보입니다. 정답을 볼까요?",
    think: "이 보드는 어떻게 될까요? 먼저 생각해 보세요.",
    keepPlaying: "계속 풀기",
    reveal: "정답 보기",
  },

  answer: {
    title: "정답",
    moveOf: (move, moves) => (move ? `${moves}턴 중 ${move}턴째` : ""),
    thisLine: () => "개 남음 (이 수순)",
    columns: (moves) => (moves.length ? `쏘는 열: ${abridged(moves, ", ")}` : "쏠 필요가 없습니다"),
    moves: (count) => `${count}턴`,
    byTurn: (scores) => `턴별 가치: ${scores.join(" + ")}`,
    wallRunsOut: (turn) => `${turn}턴에 벽면의 숫자가 바닥납니다`,
    cellsLeft: (left) => `${grouped(left)}칸 남음`,
    score: (score) => `${grouped(score)}점`,
    proven: "최적 확인",
    soFar: "현재 최선",
    searching: "찾는 중…",
    tried: (count) => `국면 ${grouped(count)}개 탐색`,
    stopped: "해답을 찾기 전에 중지했습니다",
    resume: "다시 찾기",
    solution: (moves) => `해답: ${abridged(moves, " ")}`,
    noSolution: "해답이 없습니다",
    solutionCount(count, isCut) {
      if (isCut) return `해답이 ${grouped(count)}개를 넘어 목록을 거기서 잘랐습니다`;
      return count === 1 ? "해답이 하나뿐입니다" : `해답 ${count}개: 유일하지 않습니다`;
    },
    solutionsSoFar: (count) => `지금까지 해답 ${count}개`,
    scores: (score) => `지금 보는 수순은 ${grouped(score)}점입니다.`,
    leaves: (moves, left) => `지금 보는 수순(${abridged(moves, ", ") || "없음"})은 ${left}개를 남깁니다.`,
    unsolved: (moves) => `지금 보는 수순(${abridged(moves, " ") || "없음"})은 목표를 이루지 못합니다.`,
  },
  about: {
    welcome:
      "Chainfall은 코딩 테스트 문제를 한 단계씩 보여 주고, 내 코드의 반례와 틀린 곳을 찾아 줍니다. 입력이나 코드를 아무 데나 붙여 넣어 보세요.",
    problem: "문제 전체 보기",
    choose: "문제 목록",
    example: (title) => `예제: ${title}.`,
    seed: (seed) => `시드: ${seed}`,
    chosen: (name, value) => `${name}: ${value}. 입력의 머리글과 상관없이 직접 고른 값으로 읽었습니다.`,
    case: "케이스",
    caseAlone: (number, count) => `케이스 ${count}개 중 ${number}번입니다.`,
    previousCase: "이전 케이스",
    nextCase: "다음 케이스",
    floating: "떠 있는 칸은 첫 낙하 때까지 그대로 있습니다.",
  },

  rules: {
    title: "규칙",
    pairs: "두 뿌요는 따로 떨어지고, 꽉 찬 열은 지나갈 수 없습니다. 가운데 열이 차면 집니다.",
    hidden: "점선 위의 칸은 떨어지기만 하고 이어지거나 터지지 않습니다.",
    garbage: "방해 뿌요(×)는 옆 칸이 터질 때 사라집니다.",
    hard: "단단한 뿌요(H)는 옆의 한 칸이 터지면 방해 뿌요가 되고, 두 칸이 터지면 사라집니다.",
    held: "떠 있는 칸은 첫 조각이 그 위에 놓일 때까지 그대로 있습니다.",
  },

  goal: {
    none: "목표가 없는 퍼즐입니다",
    free: "뿌요를 자유롭게 놓아 보세요.",
    targets: { all: "전부", coloured: "색 뿌요", garbage: "방해 뿌요" },
    amount: (count, isExact) => `${isExact ? "정확히" : "최소"} ${count}`,
    measures: {
      chain: (amount) => `${amount}연쇄 만들기`,
      colours: (amount) => `${amount}가지 색 동시에 터뜨리기`,
      cells: (amount, _, target) => spaced(target, `${amount}개 동시에 지우기`),
      groups: (amount, _, target) => spaced(target, `덩어리 ${amount}개 동시에 터뜨리기`),
      groupSize: (amount, _, target) => spaced(target, `${amount}개짜리 덩어리 터뜨리기`),
      totalColours: (amount) => `합쳐서 ${amount}가지 색 터뜨리기`,
      totalCells: (amount, _, target) => spaced(target, `합쳐서 ${amount}개 지우기`),
    },
    clear: (target) => `${target || "보드"} 모두 지우기`,
    sentence: (main, clear) => `목표는 ${[main, clear].filter(Boolean).join("와 동시에 ")}입니다.`,
  },

  numbers: {
    columns: "열",
    rows: "행",
    shots: "구슬 수(N)",
    pop: "기준(K)",
    colours: "색의 수(M)",
    turns: "턴 수(K)",
    wall: "벽면(M)",
  },

  actions: {
    open: "열기",
    share: "공유",
    settings: "설정과 단축키",
    letFall: "먼저 떨어뜨리기",
    present: "발표 화면",
    stopPresenting: "발표 끝내기",
    saveInput: "입력을 파일로 저장",
    undo: "되돌리기",
    redo: "다시 실행",
  },
  wall: "벽면",
  reading: "처리 중…",
};
