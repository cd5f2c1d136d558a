import java.util.*;

class Solution {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int w, h, best;
    static Set<String> seen = new HashSet<>(); // +remember

    static void shoot(int[][] board, int col) {
        int row = 0;
        while (row < h && board[row][col] == 0) row++; // @air
        if (row == h) return; // @miss
        Queue<int[]> queue = new ArrayDeque<>();
        if (board[row][col] > 1) queue.add(new int[] {row, col, board[row][col]}); // @light
        board[row][col] = 0; // @hit
        while (!queue.isEmpty()) {
            int[] brick = queue.remove(); // @take
            int r = brick[0], c = brick[1], power = brick[2];
            for (int d = 0; d < 4; d++) {
                for (int distance = 1; distance < power; distance++) { // @spent
                    int nr = r + DR[d] * distance, nc = c + DC[d] * distance;
                    if (nr < 0 || nr >= h || nc < 0 || nc >= w) break; // @edge
                    if (board[nr][nc] == 0) continue; // @through
                    if (board[nr][nc] > 1) queue.add(new int[] {nr, nc, board[nr][nc]}); // @join
                    board[nr][nc] = 0; // @smash
                }
            }
        }
    }

    static void fall(int[][] board) {
        for (int c = 0; c < w; c++) {
            int write = h - 1; // @column
            for (int read = h - 1; read >= 0; read--) {
                if (board[read][c] == 0) continue; // @gap
                if (read != write) {
                    board[write][c] = board[read][c]; // @drop
                    board[read][c] = 0; // @vacate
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

    static void search(int[][] board, int shots) {
        int left = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (board[r][c] != 0) left++;
            }
        }
        best = Math.min(best, left); // @count
        if (shots == 0) return; // @leaf
        if (!seen.add(shots + Arrays.deepToString(board))) return; // +remember @known
        for (int col = 0; col < w; col++) { // @tried
            if (best == 0) return; // +clear @cleared
            int sum = 0; // +empty
            for (int r = 0; r < h; r++) sum += board[r][col]; // +empty
            if (sum == 0) continue; // +empty @skip
            int[][] after = copyOf(board); // @copy
            shoot(after, col); // @shoot
            fall(after);
            search(after, shots - 1); // @recurse
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            int n = in.nextInt();
            w = in.nextInt();
            h = in.nextInt();
            int[][] board = new int[h][w];
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) board[r][c] = in.nextInt(); // @read
            }
            best = w * h;
            seen.clear(); // +remember
            search(board, n);
            System.out.println("#" + t + " " + best); // @print
        }
    }
}
