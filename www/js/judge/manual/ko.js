// The words of "I'll run it myself", in Korean. Model-written.

import { abridged } from "../../locales/helpers/format.js";
import { ko as cases } from "../cases/ko.js";

/** @type {typeof import("./en.js").en} */
export const ko = {
  ...cases,
  title: "직접 실행할게요",
  noJudgeInput: "문제의 입력 형식으로 적을 수 있는 보드가 필요합니다. 크기와 규칙이 문제와 같아야 합니다.",
  runOpenInput: (cases) =>
    `지금 열려 있는 ${cases > 1 ? `케이스 ${cases}개` : "보드"}로 프로그램을 실행하세요. 언어는 상관없습니다.`,
  runUnchanged: "프로그램을 고치지 말고, 지금 열린 보드로 한 번 더 실행하세요.",
  testInput: "테스트 입력 열기",
  yourOutput: "프로그램의 출력",
  outputKinds: "답, 디버그 출력, 에러를 콘솔에 나온 그대로",
  check: "확인",
  allRight: (total) => (total === 1 ? "정답입니다." : `${total}개 모두 정답입니다.`),
  tally: (wrong, missing, total) =>
    `${total}개 중 ${[wrong && `오답 ${wrong}개`, missing && `출력 없음 ${missing}개`].filter(Boolean).join(", ")}.`,
  smallestOpen: (number, mayBeLater) =>
    mayBeLater
      ? `답이 끊긴 ${number}번 케이스를 보드에 열었습니다. 원인은 그 뒤의 케이스일 수도 있습니다.`
      : `가장 작은 반례인 ${number}번 케이스를 보드에 열었습니다.`,
  failing: (listed, count) =>
    `틀린 케이스: ${listed.join(", ")}${count > listed.length ? ` 외 ${count - listed.length}개` : ""}`,
  copyCase: "반례 입력 복사",
  withEarlier: (runs) => `같은 프로그램이라면, 앞선 실행 ${runs}번과 함께 볼 때:`,
  needsMore: "아직 어떤 실수인지 알 수 없습니다. 입력을 하나 더 실행하면 좁힐 수 있습니다.",
  runNext: "그 입력 열기",
  oneLine: "쏠 열의 순서를 하나로 고정해서 실행하세요. 탐색 도중의 출력은 여러 수순이 섞여 있어 비교할 수 없습니다.",
  yourPrints: "내 디버그 출력",
  shots: "쏜 열(0부터)",
  inferred: "자동 추정",
  firstDifference: (line, step, places, count) =>
    `${line}번째 줄의 보드에서 처음 달라집니다. ${step === null ? "둘 수 있는 한 수의 결과" : `${step}단계`}에 가장 가깝지만 ${places.join(" ")}${count > places.length ? ` 외 ${count - places.length}` : " "}칸이 다릅니다.`,
  allMatch: (count) => `출력한 보드 ${count}개가 모두 단계와 일치합니다.`,
  endsEarly: (count, step) => `출력한 보드 ${count}개는 모두 일치하지만 ${step}단계 전에 끝납니다.`,
  skips: (line, step) =>
    `${line}번째 줄의 보드는 ${step}단계를 건너뜁니다. 한 번에 너무 많이 처리하거나, 라운드마다 출력하지 않은 것입니다.`,
  unread: (at) => `${abridged(at, ", ")}번째 줄은 보드처럼 보이지만 읽지 못해 비교하지 않았습니다.`,
  passedOver: (at) => `${abridged(at, ", ")}번째 줄은 방문 배열로 보고 비교하지 않았습니다.`,
  underShots: (moves) => `비교에 쓴 ${typeof moves[0] === "number" ? "열" : "수순"}: ${abridged(moves, ", ")}`,
  readAs: (quirks) => `읽은 방식: ${quirks.join(", ")}`,
  layouts: {
    transposed: "한 줄이 한 열",
    bottomUp: "아래부터",
    margin: "0행 또는 0열 미사용",
    numbered: "색을 숫자로",
    rowNumbers: "줄 앞에 행 번호",
    marked: "터진 칸 표시",
  },
  printed: (line, step) => (step === null ? `${line}번째 줄` : `${line}번째 줄 → ${step}단계`),
  same: "일치",
  differs: (count) => `${count}칸 다름`,
  ourStep: (step) => (step === null ? "올바른 보드" : `${step}단계`),
  yourPrint: "내 출력",

  partial: "일부 케이스는 너무 커서 알려진 실수를 대입해 보지 못했습니다.",
  debugNotKept: "디버그 작업을 브라우저에 저장하지 못했습니다. 새로 고침하면 사라집니다.",
};
