// The words of judging and of the verdict. The Korean is model-written.

import { counted, megabytes, seconds } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";
import * as cases from "./cases/words.js";
import * as programs from "./programs/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  ...cases.en,
  panesLabel: "Parts of the screen",
  panes: { problem: "Problem", board: "Board", editor: "Editor", verdict: "Verdict", submissions: "Submissions" },
  editorWidth: "Width of the left side",
  consoleHeight: "Height of the editor",
  writeHere: "Write your solution here.",
  language: "Language",
  judge: "Judge my code",
  run: "Run",
  progress: "Progress",
  staysHere: "Press Run to see your output here. Your code runs in your browser, and is not uploaded.",
  /** @type {(language: string, bytes: number) => string} */
  willDownload: (language, bytes) => `The first run downloads ${language}: ${megabytes(bytes)}.`,
  downloading: (loaded, total) => `Downloading: ${megabytes(loaded)} of ${megabytes(total)}`,
  starting: "Starting…",
  compiling: "Compiling…",
  testing: (passed) => `Testing: ${counted(passed, "input")} passed`,
  shrinking: (filled) => `Found a failing input. Making it smaller: ${counted(filled, "cell")}`,
  explaining: "Trying more inputs, to find the cause…",
  timing: "Testing at full size…",

  running: "Running…",
  output: "Output",
  rightOutput: "Expected output",
  alsoPrinted: "Printed, and not judged",
  standardError: "Standard error",
  took: (ms) => `${Math.max(1, Math.round(ms)).toLocaleString("en")} ms`,
  sameOutput: "Same as the expected output",
  differsAt: (line) => `Output differs at line ${line}`,
  ended: "Finished",
  crashed: (/** @type {number | null} */ line) => (line ? `Crashed at line ${line}` : "Crashed"),
  stoppedAfter: (ms) => `Stopped after ${seconds(ms)} s`,
  stoppedFlood: "Stopped for printing too much",
  earlierRun: (/** @type {string} */ sentence) => `Before your edit: ${sentence}`,
  noRightOutput: "We cannot read this input, so there is no expected output.",
  tooHard: "We could not work out the expected output of this input in time.",
  notInJudgeForm: "This input is not in the judge's format, so even a correct program may misread it.",
  recording: "Recording…",

  headings: {
    ...programs.en.verdicts,
    passed: "Passed our tests",
    unsupported: "Cannot be run here",
  },
  stopped: "Stopped",
  outdated: "The code has changed since this verdict. Judge it again.",
  outdatedOrRevised: "The code or the problem has changed since this verdict. Judge it again.",

  passed: (inputs) => `Your output was correct on ${counted(inputs, "test input")}.`,
  notTheJudge: "The online judge has other tests and another machine, so its verdict may differ.",
  slow: (times) => `It is about ${times} times slower than the usual solution, and may exceed the judge's time limit.`,
  timed: (inputs, ms, usualMs) =>
    `On ${counted(inputs, "full-size input")} it took ${seconds(ms)} s here. The usual solution took ${seconds(usualMs)} s.`,
  notTimed: "Its speed was checked only roughly, since it was not timed against a usual solution.",

  noFailureIn: (inputs) => `No failure in the first ${counted(inputs, "input")}.`,
  untested: {
    stopped: "Testing was stopped early, so this does not count as a pass.",
    fewInputs: "It runs so slowly that too few inputs were tried for a pass.",
    notFullSize: "It could not be tested at full size: the time ran out before the largest inputs.",
    broken: "The problem's generator or right program failed. Your code is not the cause.",
  },
  skipped: (ms) =>
    `It could not be tested at full size: a large input got no answer in ${seconds(ms)} s. Even a correct program can be that slow in a browser, so we cannot tell.`,
  overLimit: (ms, limitMs) =>
    `One input took ${seconds(ms)} s here, where the limit is ${seconds(limitMs)} s. We cannot tell whether the judge will find it fast enough.`,

  /** @type {(lines: number[]) => string} */
  needsEdit: (lines) =>
    `Your answers are right. The judge will fail it until you change line${lines.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(lines.map(String))}.`,
  editsTitle: "To change before you submit",
  /** By code. Each takes the edit's `detail`. */
  edits: /** @satisfies {Record<string, (detail: string) => string>} */ ({
    inputFile: (name) => `It reads ${name || "a file"}, which the judge does not have. Read standard input.`,
    outputFile: (name) => `It writes to ${name || "a file"}, which the judge does not read. Print to standard output.`,
    voidMain: () => "main must return int, not void.",
    visualStudioOnly: (name) => `Only Visual Studio has ${name}. The judge's compiler refuses it.`,
    mixedStdio: (name) => `After sync_with_stdio(false), ${name} cannot be mixed with cin or cout.`,
    noBreakSpace: () => "The code has no-break spaces, as if copied from a web page. Replace all with plain spaces.",
    forbidden: (what) => `This judge does not allow “${what}”.`,
    className: (name) => `The class must be named ${name}, and no other may be public.`,
    packageLine: () => "Remove the package line.",
    noSolution: () => "The judge calls a function named solution, and there is none.",
    missingReturn: (name) => `${name || "This function"} can end without a return, which crashes optimised code.`,
    missingHeader: (nameAndHeader) => `Its header is not included: ${nameAndHeader}`,
    nameClash: (name) => `The judge's headers declare ${name} too. Give yours another name.`,
    notInGcc: (name) => `The judge's compiler does not have ${name}.`,
    compilerError: (message) => `The judge's compiler refuses this: ${message}`,
    newerStandard: (standard) => `This needs ${standard}, which the judge does not have.`,
    moduleSyntax: (keyword) => `The judge's Node does not accept “${keyword}”. Use require.`,
    ownCall: (name) => `Remove your own call of ${name}: what it leaves behind changes the answer.`,
  }),

  lacks: (/** @type {string} */ what) =>
    `This page cannot run the program as a judge would: ${what}. Use “I'll run it myself”, or the command chainfall stress.`,
  error: "Error",
  readOutside: (line, index) =>
    `Line ${line} reads index ${index}, which is outside its array. On the judge that can give any value, or a crash.`,
  flooded: "It printed too much, and was stopped.",
  stillRunning: (ms) => `It was still running after ${seconds(ms)} s.`,
  usualTakes: (ms) => `The usual solution takes ${seconds(ms)} s here.`,
  outsideLimits: "This input is outside the problem's limits, so even a correct solution may fail on it.",
  /** @type {(number: number, cases: number, mayBeLater: boolean) => string} */
  inCase: (number, cases, mayBeLater) =>
    `It goes wrong in case ${number}${mayBeLater ? " or later," : ""} of ${cases}. If that case passes by itself, look for something that is not reset between cases.`,
  always: {
    crashes: "It crashed on every input that was tried.",
    hangs: "It ran out of time on every input that was tried.",
    printsNothing: "It printed nothing on any input. Is the answer printed, and flushed?",
    printsTheSame: "It printed the same for every input. Does it read the input?",
  },
  undecided: "These runs are not enough to tell what the mistake is.",
  reopen: "Show it on the board",
  useAsInput: "Put in the input box",
  showHints: "Show the line and the mistake",
};

/** @type {typeof en} */
const ko = {
  ...cases.ko,
  panesLabel: "화면 구성",
  panes: { problem: "문제", board: "보드", editor: "에디터", verdict: "채점 결과", submissions: "제출 내역" },
  editorWidth: "왼쪽 영역 너비",
  consoleHeight: "에디터 높이",
  writeHere: "여기에 코드를 작성하세요.",
  language: "언어",
  judge: "채점",
  run: "예제 실행",
  progress: "진행 상황",
  staysHere: "실행 결과가 여기에 표시됩니다. 코드는 이 브라우저 안에서만 실행되고 어디에도 전송되지 않습니다.",
  willDownload: (language, bytes) => `처음 실행할 때 ${language} 실행 환경(${megabytes(bytes)})을 다운로드합니다.`,
  downloading: (loaded, total) => `다운로드 중: ${megabytes(loaded)} / ${megabytes(total)}`,
  starting: "준비 중…",
  compiling: "컴파일 중…",
  testing: (passed) => `채점 중: 입력 ${passed}개 통과`,
  shrinking: (filled) => `반례를 찾았습니다. 더 작게 줄이는 중: ${filled}칸`,
  explaining: "다른 입력으로 원인을 찾는 중…",
  timing: "최대 크기 입력으로 채점 중…",

  running: "실행 중…",
  output: "출력",
  rightOutput: "정답 출력",
  alsoPrinted: "채점되지 않는 출력",
  standardError: "표준 에러",
  took: (ms) => `${Math.max(1, Math.round(ms)).toLocaleString("ko")} ms`,
  sameOutput: "정답 출력과 같습니다",
  differsAt: (line) => `출력의 ${line}번째 줄이 정답과 다릅니다`,
  ended: "실행 완료",
  crashed: (line) => (line ? `${line}번째 줄에서 런타임 에러` : "런타임 에러"),
  stoppedAfter: (ms) => `${seconds(ms)}초가 지나 중단했습니다`,
  stoppedFlood: "출력이 너무 많아 중단했습니다",
  earlierRun: (sentence) => `수정 전 결과: ${sentence}`,
  noRightOutput: "입력을 읽을 수 없어 정답 출력을 구하지 못했습니다.",
  tooHard: "이 입력은 정답을 구하는 데 너무 오래 걸립니다.",
  notInJudgeForm: "문제의 입력 형식과 달라서 맞는 코드도 잘못 읽을 수 있습니다.",
  recording: "기록 중…",

  headings: {
    ...programs.ko.verdicts,
    passed: "자체 테스트 통과",
    "needs-edit": "제출 전 수정 필요",
    unsupported: "여기서는 실행할 수 없습니다",
  },
  stopped: "채점 중지",
  outdated: "수정하기 전 코드의 결과입니다. 다시 채점하세요.",
  outdatedOrRevised: "코드나 문제를 수정하기 전의 결과입니다. 다시 채점하세요.",

  passed: (inputs) => `자체 테스트 입력 ${inputs}개를 모두 맞혔습니다.`,
  notTheJudge: "실제 채점 결과는 아닙니다. 채점 사이트와는 테스트 데이터와 실행 환경이 다릅니다.",
  slow: (times) => `일반적인 풀이보다 약 ${times}배 느려 실제 채점에서는 시간 초과가 날 수 있습니다.`,
  timed: (inputs, ms, usualMs) =>
    `최대 크기 입력 ${inputs}개에 ${seconds(ms)}초 걸렸습니다. 일반적인 풀이는 ${seconds(usualMs)}초 걸렸습니다.`,
  notTimed: "일반적인 풀이와 시간을 비교하지 못해 속도는 대략적으로만 확인했습니다.",

  noFailureIn: (inputs) => `지금까지 실행한 입력 ${inputs}개에서는 틀리지 않았습니다.`,
  untested: {
    stopped: "채점을 도중에 멈춰서 통과 여부는 알 수 없습니다.",
    fewInputs: "실행이 너무 느려서 통과로 판정할 만큼 많은 입력을 테스트하지 못했습니다.",
    notFullSize: "시간이 모자라 최대 크기 입력은 테스트하지 못했습니다.",
    broken: "입력 생성기나 정답 코드에서 오류가 났습니다. 내 코드의 잘못은 아닙니다.",
  },
  skipped: (ms) =>
    `큰 입력에서 ${seconds(ms)}초 안에 답이 나오지 않아 최대 크기로는 테스트하지 못했습니다. 여기서는 맞는 풀이도 이만큼 느릴 수 있어 판정할 수 없습니다.`,
  overLimit: (ms, limitMs) =>
    `시간 제한은 ${seconds(limitMs)}초인데 여기서 ${seconds(ms)}초 걸린 입력이 있습니다. 실제 채점에서 시간 초과가 날지는 알 수 없습니다.`,

  needsEdit: (lines) =>
    `답은 맞습니다. 하지만 ${lines.join(", ")}번째 줄을 고치지 않으면 실제 채점은 통과하지 못합니다.`,
  editsTitle: "제출하기 전에 고칠 곳",
  edits: {
    inputFile: (name) => `채점 서버에 없는 파일${name && `(${name})`}을 읽고 있습니다. 표준 입력으로 받으세요.`,
    outputFile: (name) => `파일${name && `(${name})`}에 쓴 답은 채점되지 않습니다. 표준 출력으로 출력하세요.`,
    voidMain: () => "main의 반환형은 void가 아니라 int여야 합니다.",
    visualStudioOnly: (name) => `Visual Studio 전용이라 채점 서버에서는 컴파일되지 않습니다: ${name}`,
    mixedStdio: (name) => `sync_with_stdio(false) 뒤에는 ${name} 함수를 cin, cout과 섞어 쓸 수 없습니다.`,
    noBreakSpace: () => "웹 페이지에서 복사할 때 들어가는 특수 공백이 있습니다. 모두 일반 공백으로 바꾸세요.",
    forbidden: (what) => `이 채점 사이트에서는 쓸 수 없습니다: ${what}`,
    className: (name) => `클래스 이름은 ${name}이어야 하고, 다른 public 클래스가 있으면 안 됩니다.`,
    packageLine: () => "package 선언을 지우세요.",
    noSolution: () => "solution 함수가 없습니다. 채점 서버는 이 함수를 호출합니다.",
    missingReturn: (name) => `${name || "이"} 함수가 return 없이 끝날 수 있습니다. 최적화하면 런타임 에러가 납니다.`,
    missingHeader: (nameAndHeader) => `필요한 헤더를 include하지 않았습니다: ${nameAndHeader}`,
    nameClash: (name) => `채점 서버의 헤더에도 있는 이름입니다. 다른 이름으로 바꾸세요: ${name}`,
    notInGcc: (name) => `채점 서버의 컴파일러에는 없습니다: ${name}`,
    compilerError: (message) => `채점 서버에서는 컴파일 에러가 납니다: ${message}`,
    newerStandard: (standard) => `${standard} 기능이 필요한 코드인데 이 채점 사이트는 지원하지 않습니다.`,
    moduleSyntax: (keyword) => `채점 서버의 Node에서는 ${keyword} 문을 쓸 수 없습니다. require를 쓰세요.`,
    ownCall: (name) => `${name} 함수를 직접 호출하는 줄을 지우세요. 그 호출이 남긴 값 때문에 답이 달라집니다.`,
  },

  lacks: (what) =>
    `이 페이지의 실행 환경에서는 채점 서버와 똑같이 실행할 수 없습니다: ${what}. ‘내 컴퓨터에서 실행’이나 chainfall stress 명령을 쓰세요.`,
  error: "에러",
  readOutside: (line, index) =>
    `${line}번째 줄에서 배열 범위를 벗어난 인덱스(${index})를 읽습니다. 실제 채점에서는 쓰레기 값이 나오거나 런타임 에러가 날 수 있습니다.`,
  flooded: "출력이 끝없이 이어집니다.",
  stillRunning: (ms) => `${seconds(ms)}초가 지나도 끝나지 않았습니다.`,
  usualTakes: (ms) => `일반적인 풀이는 여기서 ${seconds(ms)}초 걸립니다.`,
  outsideLimits: "문제의 제한을 벗어난 입력이라 맞는 코드도 틀릴 수 있습니다.",
  inCase: (number, cases, mayBeLater) =>
    `테스트 케이스 ${cases}개 중 ${number}번${mayBeLater ? " 또는 그 뒤" : ""}에서 틀립니다. 그 케이스만 넣었을 때는 맞는다면, 케이스마다 초기화하지 않은 변수가 있는지 확인하세요.`,
  always: {
    crashes: "실행한 모든 입력에서 런타임 에러가 났습니다.",
    hangs: "실행한 모든 입력에서 시간 안에 끝나지 않았습니다.",
    printsNothing: "어떤 입력에서도 출력이 없습니다. 답을 출력하고 flush했는지 확인하세요.",
    printsTheSame: "입력이 달라도 출력이 항상 같습니다. 입력을 제대로 받는지 확인하세요.",
  },
  undecided: "이 실행 결과만으로는 어떤 실수인지 알 수 없습니다.",
  reopen: "보드에서 보기",
  useAsInput: "입력창에 넣기",
  showHints: "틀린 줄과 실수 보기",
};

export const say = wordTable({ en, ko });
