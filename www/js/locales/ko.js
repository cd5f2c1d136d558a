// The words of a first visit that are no game's own, in Korean. Model-written.
// docs/korean.md has the glossary and the style of all Korean text.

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
  reload: "새로고침",
  stop: "중지",
  copied: "복사됨",
  language: "ko",
  game: "문제",
  judges: { BOJ: "백준", Programmers: "프로그래머스", Codetree: "코드트리" },
  tabs: { label: "모드", watch: "보기", play: "플레이", build: "만들기", code: "코드" },

  breakdown: {
    engineMissing:
      "엔진 파일(viewer_bg.wasm)을 불러오지 못했습니다. 새로고침해 보세요. 직접 호스팅한다면 dist 폴더 전체를 올려야 합니다. 링크에 담긴 보드는 그대로 있습니다.",
    browserTooOld:
      "브라우저가 오래되어 Chainfall을 실행할 수 없습니다. Chrome 112, Firefox 121, Safari 16.4 이상에서 여세요. 링크에 담긴 보드는 그대로 있습니다.",
    runtimeUnsupported:
      "브라우저가 오래되어 이 언어를 실행할 수 없습니다. Chrome 112, Firefox 121, Safari 16.4 이상에서 여세요.",
    outdated: "Chainfall이 업데이트되었습니다. 새로고침하세요. 보드와 저장된 코드는 그대로 있습니다.",
    workerCrashed: "백그라운드 작업이 갑자기 멈췄습니다. 보드는 그대로입니다. 다시 시도하거나 새로고침하세요.",
    partMissing: "페이지의 일부를 불러오지 못했습니다. 연결을 확인하고 새로고침하세요. 보드는 주소에 담겨 있습니다.",
    noJdk: "이 페이지는 JDK 17 없이 빌드되어 Java를 실행할 수 없습니다. chainfall stress 명령을 쓰세요.",
    runtimeMissing: "이 언어를 실행하려면 cargo xtask dist로 만든 페이지가 필요합니다.",
    runtimeDownload: "다운로드하지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    oldJavaResult:
      "이제 Java도 이 페이지에서 바로 실행되므로 ChainfallJudge.java는 필요 없습니다. 소스 코드를 붙여넣으세요.",
    casesGone: "나머지 케이스는 저장하지 못했습니다. 입력을 다시 붙여넣으세요.",
    boardGone: "보드가 너무 커서 주소에 담지도, 저장하지도 못했습니다. 파일을 다시 여세요.",
    notSaved:
      "브라우저 저장 공간이 가득 찼거나 차단되어 변경 내용을 저장하지 못했습니다. 보드는 주소에 담겨 있으니 북마크하거나 링크를 복사해 두세요.",
    clipboardDenied: "브라우저가 클립보드를 차단했습니다. 아래 내용을 Ctrl+C로 복사하거나 길게 눌러 복사하세요.",
    unexpected: (detail) => `오류가 났습니다(${detail}). 새로고침하세요. 보드는 주소에 담겨 있습니다.`,
  },

  board: {
    label: "보드. 칸의 값은 재생 버튼 다음의 표에 있습니다.",
    table: "이 단계의 보드",
    row: "행",
    cells: "칸",
    tooLargeToList: "보드가 너무 커서 표로 나타낼 수 없습니다.",
    pressPlay: "▶ 버튼으로 재생하거나 칸을 가리켜 보세요.",
    hint: "칸을 가리키면 설명이 나옵니다.",
    whole: "전체 보기",
    closer: "확대",
    chain: (chains) => `${chains}연쇄`,
    queue: "다음 뿌요",
    garbageDrop: (counts) => `열별 방해 뿌요: ${counts.join(", ")}`,
  },
  cell: {
    at: (row, column) => `${row}행 ${column}열`,
    empty: "빈칸",
    garbage: "방해 뿌요",
    armoured: "단단한 뿌요",
    rainbow: "무지개 블록",
    black: "검은색 블록",
  },
  transport: {
    back: "이전 단계",
    play: "재생",
    pause: "일시정지",
    next: "다음 단계",
    step: "단계",
    speed: "속도",
  },
  steps: { title: "단계", earlier: "이전 단계 더 보기…", later: "다음 단계 더 보기…", copyBoard: "보드 복사" },
  lines: {
    title: "풀이 비교",
    best: "자동 풀이(최선)",
    labels: {
      mine: "내 풀이",
      link: "링크의 풀이",
      solver: "자동 풀이",
      greedy: "그리디",
      node: "트리에서 고른 풀이",
      debug: "내 디버그 출력",
    },
    left: (left) => `${left}개 남음`,
    leftSoFar: (left) => `현재 ${left}개`,
    solved: "성공",
    rule: "문제 조건대로",
    ruleFromThere: "이후는 문제 조건대로",
    score: (score, goesOn) => `${goesOn ? "현재 " : ""}${grouped(score)}점`,
    unfinished: "진행 중",
    ended: "실패",
  },

  step: {
    start: (count) => `처음에는 ${grouped(count)}칸이 채워져 있습니다.`,
    simulationStart: "처음 상태입니다.",
    ruleWouldTake: (move) => `문제 조건대로라면 ${move}을 고릅니다.`,
    hit: (shot, col, value, at) => `${shot}번째 구슬: ${col}열에 떨어져 ${at}의 ${value}짜리 벽돌을 깹니다.`,
    miss: (shot, col) => `${shot}번째 구슬: ${col}열이 비어 있어 아무것도 깨지 못합니다.`,
    blast: (wave, value, at, reached) =>
      `${wave}차 폭발: ${at}의 벽돌이 상하좌우로 ${value - 1}칸씩 ${reached ? `터져 ${reached}개를 깹니다` : "터지지만 깨지는 벽돌은 없습니다"}.`,
    blasts: (wave, blasts, reached) =>
      `${wave}차 폭발: 벽돌 ${blasts}개가 ${reached ? `터져 ${reached}개를 더 깹니다` : "터지지만 더 깨지는 벽돌은 없습니다"}.`,
    pair: (move, placement) => `${move}턴, ${placement}`,
    placement: (name, column, side, axis, child) =>
      `${name}: ${column}열에 ${axis}, ${child ? `그 ${SIDES[side]}에 ${child} 뿌요를 놓습니다` : "나머지 하나는 보드를 넘어 사라집니다"}.`,
    garbage: (count) => `방해 뿌요 ${count}개가 떨어집니다.`,
    group: (colour, size) => `${colour} ${size}개`,
    groups: (round, named, count) =>
      `${round}연쇄: 터질 그룹은 ${count}개입니다(${named.join(", ")}${count > named.length ? " 등" : ""}).`,
    pop: (cells, garbage, score) =>
      `${cells}칸이 ${garbage ? `방해 뿌요 ${garbage}개와 함께 ` : ""}터집니다${score ? `(${grouped(score)}점)` : ""}.`,
    cracks: (count) => (count ? ` 단단한 뿌요 ${count}개에 금이 갑니다.` : ""),
    end: (count, left) => {
      const result = `최종 결과: ${count}.`;
      if (left === null) return result;
      return left ? `${result} ${grouped(left)}칸이 남았습니다.` : `${result} 보드가 비었습니다.`;
    },
    fall: (count, holders) =>
      `${grouped(count)}칸이 아래로 떨어집니다.${holders.length ? ` 검은색 블록(${abridged(holders, ", ")}) 위의 칸은 거기서 멈춥니다.` : ""}`,
  },

  why: {
    went: (cell, reason) => `${cell}: ${reason} 사라졌습니다.`,
    willGo: (cell, reason) => `${cell}: ${reason} 곧 사라집니다.`,
    marble: (shot) => `${shot}번째 구슬에 맞아`,
    blast: (wave, value, at) => `${wave}차 폭발 때 ${at}의 ${value}짜리 벽돌이 터지면서`,
    group: (round, size, pop) => `${round}연쇄 때 그룹 크기가 ${pop}칸 이상(${size}칸)이라`,
    garbage: (round) => `${round}연쇄 때 옆 그룹이 터지면서`,
    cracks: (cell, round) => `${cell}: ${round}연쇄 때 옆의 한 칸이 터져 방해 뿌요가 됩니다.`,
    stays: (cell, reason) => `${cell}: ${reason} 남습니다.`,
    smallGroup: (size, needed) => `그룹 크기가 ${needed}칸 미만(${size}칸)이라`,
    unhit: (shot) => `${shot}번째 구슬로는 깨지지 않고`,
    kept: {
      noSquare: "2 × 2로 모이지 않아",
      hidden: "숨겨진 행에서는 터지지 않아",
      garbage: "옆에서 터지는 칸이 없어",
      hard: "옆에서 두 칸이 터지지 않으면",
      fixed: "사라지지도 떨어지지도 않고",
    },
    unpicked: (cell, size) => `${cell}: ${size}칸짜리 그룹에 속합니다. 이 그룹을 골라야 사라집니다.`,
    reaches: (cell, reach) => `${cell}: 맞으면 ${reach ? `상하좌우로 ${reach}칸씩 터집니다` : "이 벽돌만 깨집니다"}.`,
  },

  sealed: {
    title: "도전 문제",
    ask: "리플레이를 보면 정답을 알게 됩니다.",
    think: "리플레이를 보기 전에 답을 먼저 구해 보세요.",
    keepPlaying: "계속 풀기",
    reveal: "정답 보기",
  },

  answer: {
    title: "정답",
    moveOf: (move, moves) => (move ? `${move}/${moves}턴` : ""),
    thisLine: () => "이렇게 쏘면 남는 벽돌",
    columns: (moves) => (moves.length ? `쏘는 열: ${abridged(moves, ", ")}` : "쏠 필요가 없습니다"),
    moves: (count) => `총 ${count}턴`,
    byTurn: (scores) => `턴별 가치: ${scores.join(" + ")}`,
    wallRunsOut: (turn) => `${turn}턴에 벽면의 숫자가 모자랍니다`,
    cellsLeft: (left) => `${grouped(left)}칸 남음`,
    score: (score) => `${grouped(score)}점`,
    proven: "최적해",
    soFar: "현재까지 최선",
    searching: "탐색 중…",
    tried: (count) => `${grouped(count)}가지 탐색`,
    stopped: "풀이를 찾기 전에 중지했습니다",
    resume: "다시 탐색",
    solution: (moves) => `풀이: ${abridged(moves, " ")}`,
    noSolution: "풀 수 없는 퍼즐입니다",
    solutionCount: (count, isCut) => {
      if (isCut) return `풀이가 ${grouped(count)}가지를 넘어 일부만 표시합니다`;
      return count === 1 ? "풀이는 하나뿐입니다" : `풀이는 ${count}가지입니다`;
    },
    solutionsSoFar: (count) => `지금까지 찾은 풀이 ${count}가지`,
    scores: (score) => `지금 보는 풀이는 ${grouped(score)}점입니다`,
    leaves: (moves, left) => `지금 보는 풀이(${abridged(moves, ", ") || "없음"})로는 ${left}개가 남습니다`,
    unsolved: (moves) => `지금 보는 풀이(${abridged(moves, " ") || "없음"})로는 목표를 달성하지 못합니다`,
  },
  about: {
    welcome:
      "코딩 테스트 문제를 한 단계씩 재생해 보고, 내 코드가 어디서 틀리는지 찾아보세요. 입력이나 코드는 화면 어디에든 붙여넣으면 됩니다.",
    problem: "문제 전체 보기",
    choose: "문제 목록",
    example: (title) => `예제: ${title}.`,
    seed: (seed) => `시드: ${seed}`,
    chosen: (name, value) => `${name}: ${value}. 입력에 적힌 값 대신 직접 고른 값을 씁니다.`,
    case: "케이스",
    caseAlone: (number, count) => `케이스 ${count}개 중 ${number}번입니다.`,
    previousCase: "이전 케이스",
    nextCase: "다음 케이스",
    floating: "공중에 뜬 칸은 다른 칸이 사라질 때까지 떨어지지 않습니다.",
  },

  rules: {
    title: "규칙",
    pairs: "한 쌍의 두 뿌요는 따로 떨어지고, 꽉 찬 열은 넘어갈 수 없습니다. 가운데 열이 가득 차면 실패입니다.",
    hidden: "점선 위의 뿌요는 떨어지기만 하고, 연결되거나 터지지 않습니다.",
    garbage: "방해 뿌요(×)는 옆 칸이 터질 때 사라집니다.",
    hard: "단단한 뿌요(H)는 옆의 한 칸이 터지면 방해 뿌요가 되고, 두 칸이 터지면 사라집니다.",
    held: "공중에 뜬 뿌요는 첫 뿌요를 놓을 때까지 떨어지지 않습니다.",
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
      groups: (amount, _, target) => spaced(target, `그룹 ${amount}개 동시에 터뜨리기`),
      groupSize: (amount, _, target) => spaced(`${amount}개짜리`, target, "그룹 터뜨리기"),
      totalColours: (amount) => `합쳐서 ${amount}가지 색 터뜨리기`,
      totalCells: (amount, _, target) => spaced(target, `합쳐서 ${amount}개 지우기`),
    },
    clear: (target) => `${target || "뿌요"} 모두 지우기`,
    sentence: (main, clear) => `목표: ${[main, clear].filter(Boolean).join(" + ")}.`,
  },

  numbers: {
    columns: "열",
    rows: "행",
    shots: "구슬 수(N)",
    pop: "터지는 개수(K)",
    colours: "색상 수(M)",
    turns: "턴 수(K)",
    wall: "벽면 숫자 개수(M)",
  },

  actions: {
    open: "열기",
    share: "공유",
    settings: "설정과 단축키",
    letFall: "먼저 떨어뜨리기",
    present: "발표 모드",
    stopPresenting: "발표 종료",
    saveInput: "입력을 파일로 저장",
    undo: "실행 취소",
    redo: "다시 실행",
    undoDelete: "삭제 취소",
  },
  wall: "벽면",
  reading: "처리 중…",
};
