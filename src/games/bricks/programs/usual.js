const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let position = 0;
const next = () => numbers[position++];

const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];
let w, h;

function blast(board, row, col) {
  const queue = [[row, col, board[row][col]]];
  board[row][col] = 0;
  for (const [r, c, power] of queue) {
    for (let d = 0; d < 4; d++) {
      for (let distance = 1; distance < power; distance++) {
        const nr = r + DR[d] * distance;
        const nc = c + DC[d] * distance;
        if (nr >= 0 && nr < h && nc >= 0 && nc < w && board[nr][nc] !== 0) {
          queue.push([nr, nc, board[nr][nc]]);
          board[nr][nc] = 0;
        }
      }
    }
  }
}

function fall(board) {
  for (let c = 0; c < w; c++) {
    let floor = h - 1;
    for (let r = h - 1; r >= 0; r--) {
      if (board[r][c] !== 0) {
        const brick = board[r][c];
        board[r][c] = 0;
        board[floor][c] = brick;
        floor--;
      }
    }
  }
}

function fewestLeft(board, shots) {
  let best = 0;
  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      if (board[r][c] !== 0) best++;
    }
  }
  if (shots === 0) return best;
  for (let col = 0; col < w; col++) {
    let row = 0;
    while (row < h && board[row][col] === 0) row++;
    if (row === h) continue;
    const after = board.map((line) => line.slice());
    blast(after, row, col);
    fall(after);
    best = Math.min(best, fewestLeft(after, shots - 1));
    if (best === 0) break;
  }
  return best;
}

const cases = next();
for (let t = 1; t <= cases; t++) {
  const n = next();
  w = next();
  h = next();
  const start = Array.from({ length: h }, () => Array.from({ length: w }, next));
  console.log(`#${t} ${fewestLeft(start, n)}`);
}
