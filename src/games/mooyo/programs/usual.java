import java.util.*;

class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int n, k;
    static char[][] board;

    static List<int[]> groupAt(int row, int col, boolean[][] visited) {
        char colour = board[row][col];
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
                if (nr < 0 || nr >= n || nc < 0 || nc >= 10) continue; // @outside
                if (board[nr][nc] != colour) continue; // @other
                if (visited[nr][nc]) continue; // @seen
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc}); // @join
            }
        }
        return group;
    }

    static List<int[]> findGroups() {
        boolean[][] visited = new boolean[n][10]; // @unmark
        List<int[]> going = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < 10; col++) {
                if (board[row][col] == '0' || visited[row][col]) continue; // @pass
                List<int[]> group = groupAt(row, col, visited);
                int size = group.size();
                if (size < k) continue; // @small
                going.addAll(group); // @big
            }
        }
        return going; // @found
    }

    static void fall() {
        for (int c = 0; c < 10; c++) {
            int write = n - 1; // @column
            for (int read = n - 1; read >= 0; read--) {
                if (board[read][c] == '0') continue; // @gap
                if (read != write) {
                    board[write][c] = board[read][c]; // @drop
                    board[read][c] = '0'; // @vacate
                }
                write--; // @raise
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        k = in.nextInt();
        board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = in.next().toCharArray(); // @read
        while (true) {
            List<int[]> going = findGroups();
            if (going.isEmpty()) break; // @end
            for (int[] cell : going) {
                int r = cell[0], c = cell[1];
                board[r][c] = '0'; // @erase
            }
            fall();
        }
        for (char[] line : board) System.out.println(line); // @print
    }
}
