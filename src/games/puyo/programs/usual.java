import java.util.*;

class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static char[][] board = new char[12][];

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
                if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue; // @outside
                if (board[nr][nc] != colour) continue; // @other
                if (visited[nr][nc]) continue; // @seen
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc}); // @join
            }
        }
        return group;
    }

    static List<int[]> findGroups() {
        boolean[][] visited = new boolean[12][6]; // @unmark
        List<int[]> going = new ArrayList<>();
        for (int row = 0; row < 12; row++) {
            for (int col = 0; col < 6; col++) {
                if (board[row][col] == '.' || visited[row][col]) continue; // @pass
                List<int[]> group = groupAt(row, col, visited);
                int size = group.size();
                if (size < 4) continue; // @small
                going.addAll(group); // @big
            }
        }
        return going; // @found
    }

    static void fall() {
        for (int c = 0; c < 6; c++) {
            int write = 11; // @column
            for (int read = 11; read >= 0; read--) {
                if (board[read][c] == '.') continue; // @gap
                if (read != write) {
                    board[write][c] = board[read][c]; // @drop
                    board[read][c] = '.'; // @vacate
                }
                write--; // @raise
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 12; r++) board[r] = in.next().toCharArray(); // @read
        int rounds = 0;
        while (true) {
            List<int[]> going = findGroups();
            if (going.isEmpty()) break; // @end
            for (int[] cell : going) {
                int r = cell[0], c = cell[1];
                board[r][c] = '.'; // @erase
            }
            rounds++; // @total
            fall();
        }
        System.out.println(rounds); // @print
    }
}
