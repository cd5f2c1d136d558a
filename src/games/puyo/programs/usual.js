const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const board = words.map((line) => line.split(""));

const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function groupAt(row, col, visited) {
  const group = [[row, col]];
  visited[row][col] = true;
  for (const [r, c] of group) {
    for (let d = 0; d < 4; d++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue;
      if (!visited[nr][nc] && board[nr][nc] === board[row][col]) {
        visited[nr][nc] = true;
        group.push([nr, nc]);
      }
    }
  }
  return group;
}

function popGroups() {
  const visited = Array.from({ length: 12 }, () => Array(6).fill(false));
  let popped = false;
  for (let row = 0; row < 12; row++) {
    for (let col = 0; col < 6; col++) {
      if (board[row][col] === "." || visited[row][col]) continue;
      const group = groupAt(row, col, visited);
      if (group.length >= 4) {
        for (const [r, c] of group) board[r][c] = ".";
        popped = true;
      }
    }
  }
  return popped;
}

function fall() {
  for (let c = 0; c < 6; c++) {
    let floor = 11;
    for (let r = 11; r >= 0; r--) {
      if (board[r][c] !== ".") {
        const colour = board[r][c];
        board[r][c] = ".";
        board[floor][c] = colour;
        floor--;
      }
    }
  }
}

let rounds = 0;
while (popGroups()) {
  fall();
  rounds++;
}
console.log(rounds);
