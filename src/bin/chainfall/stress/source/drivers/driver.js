// Follows a script's own text. Calls its `solution(m, n, board)`, and writes what it returns to argv[2].
/* global solution */
import("fs").then((fs) => {
  const [m, n, ...board] = fs.readFileSync(0, "utf8").trim().split(/\s+/);
  fs.writeFileSync(process.argv[2], `${solution(Number(m), Number(n), board)}\n`);
});
