import java.util.*;

class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static Queue<Integer> wall = new ArrayDeque<>();

    static List<int[]> groupAt(int[][] board, int row, int col, boolean[][] visited) {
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
                if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue; // @outside
                if (board[nr][nc] != colour) continue; // @other
                if (visited[nr][nc]) continue; // @seen
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc}); // @join
            }
        }
        return group;
    }

    static List<int[]> findRelics(int[][] board) {
        boolean[][] visited = new boolean[5][5]; // @unmark
        List<int[]> going = new ArrayList<>();
        for (int row = 0; row < 5; row++) {
            for (int col = 0; col < 5; col++) {
                if (visited[row][col]) continue; // @pass
                List<int[]> group = groupAt(board, row, col, visited);
                int size = group.size();
                if (size < 3) continue; // @small
                going.addAll(group); // @big
            }
        }
        return going; // @found
    }

    static int[][] copyOf(int[][] board) {
        int[][] copy = new int[board.length][];
        for (int r = 0; r < board.length; r++) copy[r] = board[r].clone();
        return copy;
    }

    static void turn(int[][] board, int row, int col, int quarters) {
        int top = row - 1, left = col - 1;
        for (int q = 0; q < quarters; q++) {
            int[][] before = copyOf(board); // @before
            for (int r = 0; r < 3; r++) {
                for (int c = 0; c < 3; c++) {
                    board[top + c][left + 2 - r] = before[top + r][left + c]; // @turn
                }
            }
        }
    }

    static int[] bestTurn(int[][] board) {
        int[] best = null;
        int most = 0;
        // The loops follow the tie-breaks, so the first of equals wins.
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int col = 1; col <= 3; col++) {
                for (int row = 1; row <= 3; row++) {
                    int[][] after = copyOf(board);
                    turn(after, row, col, quarters);
                    int worth = findRelics(after).size();
                    if (worth <= most) continue; // @worse
                    best = new int[] {row, col, quarters};
                    most = worth; // @better
                }
            }
        }
        return best; // @chosen
    }

    static void refill(int[][] board) {
        for (int c = 0; c < 5; c++) {
            for (int r = 4; r >= 0; r--) {
                if (board[r][c] != 0) continue; // @filled
                board[r][c] = wall.remove(); // @refill
            }
        }
    }

    static int collect(int[][] board) {
        int total = 0;
        while (true) {
            List<int[]> going = findRelics(board);
            if (going.isEmpty()) return total; // @collected
            for (int[] cell : going) {
                int r = cell[0], c = cell[1];
                board[r][c] = 0; // @erase
            }
            total += going.size(); // @total
            refill(board);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt(), m = in.nextInt();
        int[][] board = new int[5][5];
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) board[r][c] = in.nextInt(); // @read
        }
        for (int i = 0; i < m; i++) wall.add(in.nextInt());
        String totals = "";
        for (int i = 0; i < k; i++) {
            int[] choice = bestTurn(board);
            if (choice == null) break; // @end
            turn(board, choice[0], choice[1], choice[2]);
            totals += (i > 0 ? " " : "") + collect(board);
        }
        System.out.println(totals); // @print
    }
}
