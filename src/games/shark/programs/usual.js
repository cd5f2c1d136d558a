const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const n = numbers[0];
let position = 2;
let board = Array.from({ length: n }, () => Array.from({ length: n }, () => numbers[position++]));

const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];
const EMPTY = -2;
const BLACK = -1;
const RAINBOW = 0;

function groupAt(row, col, visited) {
  const group = [[row, col]];
  visited[row][col] = true;
  for (const [r, c] of group) {
    for (let d = 0; d < 4; d++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
      if (board[nr][nc] === board[row][col] || board[nr][nc] === RAINBOW) {
        visited[nr][nc] = true;
        group.push([nr, nc]);
      }
    }
  }
  return group;
}

function bestGroup() {
  const visited = Array.from({ length: n }, () => Array(n).fill(false));
  let best = [];
  let bestRainbows = 0;
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < n; col++) {
      if (board[row][col] <= 0 || visited[row][col]) continue;
      const group = groupAt(row, col, visited);
      const rainbows = group.filter(([r, c]) => board[r][c] === RAINBOW);
      // A rainbow can belong to groups of other colours too.
      for (const [r, c] of rainbows) visited[r][c] = false;
      // Anchors come in reading order, so the later group wins a tie.
      if (group.length > best.length || (group.length === best.length && rainbows.length >= bestRainbows)) {
        best = group;
        bestRainbows = rainbows.length;
      }
    }
  }
  return best;
}

function fall() {
  for (let c = 0; c < n; c++) {
    let floor = n - 1;
    for (let r = n - 1; r >= 0; r--) {
      if (board[r][c] === BLACK) {
        floor = r - 1;
      } else if (board[r][c] !== EMPTY) {
        const block = board[r][c];
        board[r][c] = EMPTY;
        board[floor][c] = block;
        floor--;
      }
    }
  }
}

function turn() {
  const turned = board.map((line) => line.slice());
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) turned[r][c] = board[c][n - 1 - r];
  }
  board = turned;
}

let score = 0;
while (true) {
  const chosen = bestGroup();
  if (chosen.length < 2) break;
  for (const [r, c] of chosen) board[r][c] = EMPTY;
  score += chosen.length * chosen.length;
  fall();
  turn();
  fall();
}
console.log(score);
