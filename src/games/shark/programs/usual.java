import java.util.*;

class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int EMPTY = -2, BLACK = -1, RAINBOW = 0;
    static int n, m;
    static int[][] board;

    static List<int[]> groupAt(int row, int col, boolean[][] visited) {
        int colour = board[row][col];
        List<int[]> group = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>();
        visited[row][col] = true;
        queue.add(new int[] {row, col}); // @seed
        while (!queue.isEmpty()) {
            int[] cell = queue.remove(); // @take
            int r = cell[0], c = cell[1];
            group.add(cell);
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue; // @outside
                if (board[nr][nc] != colour && board[nr][nc] != RAINBOW) continue; // @other
                if (visited[nr][nc]) continue; // @seen
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc}); // @join
            }
        }
        return group;
    }

    static List<int[]> bestGroup() {
        boolean[][] visited = new boolean[n][n]; // @unmark
        List<int[]> best = new ArrayList<>();
        int bestSize = 0, bestRainbows = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (board[row][col] <= 0 || visited[row][col]) continue; // @pass
                List<int[]> group = groupAt(row, col, visited);
                int size = group.size(), rainbows = 0;
                for (int[] cell : group) {
                    int r = cell[0], c = cell[1];
                    if (board[r][c] == RAINBOW) {
                        rainbows++;
                        visited[r][c] = false; // @release
                    }
                }
                if (size < 2) continue; // @small
                // A later anchor wins a tie: its row or column is larger.
                if (size < bestSize || (size == bestSize && rainbows < bestRainbows)) continue; // @worse
                best = group; // @better
                bestSize = size;
                bestRainbows = rainbows;
            }
        }
        return best; // @found
    }

    static void fall() {
        for (int c = 0; c < n; c++) {
            int write = n - 1; // @column
            for (int read = n - 1; read >= 0; read--) {
                if (board[read][c] == EMPTY) continue; // @gap
                if (board[read][c] == BLACK) {
                    write = read - 1; // @shelf
                    continue;
                }
                if (read != write) {
                    board[write][c] = board[read][c]; // @drop
                    board[read][c] = EMPTY; // @vacate
                }
                write--; // @raise
            }
        }
    }

    static int[][] copyOf(int[][] board) {
        int[][] copy = new int[board.length][];
        for (int r = 0; r < board.length; r++) copy[r] = board[r].clone();
        return copy;
    }

    static void turn() {
        int[][] before = copyOf(board); // @before
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[n - 1 - c][r] = before[r][c]; // @turn
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) board[r][c] = in.nextInt(); // @read
        }
        int score = 0;
        while (true) {
            List<int[]> going = bestGroup();
            if (going.isEmpty()) break; // @end
            for (int[] cell : going) {
                int r = cell[0], c = cell[1];
                board[r][c] = EMPTY; // @erase
            }
            score += going.size() * going.size(); // @total
            fall();
            turn();
            fall();
        }
        System.out.println(score); // @print
    }
}
