import java.util.*;

class Main {
    static int m, n;
    static char[][] board;

    static boolean[][] findSquares() {
        boolean[][] marked = new boolean[m][n]; // @unmark
        for (int r = 0; r < m - 1; r++) {
            for (int c = 0; c < n - 1; c++) {
                char letter = board[r][c];
                if (letter == '.') continue; // @blank
                boolean below = board[r + 1][c] == letter && board[r + 1][c + 1] == letter;
                if (board[r][c + 1] != letter || !below) continue; // @mixed
                marked[r][c] = marked[r][c + 1] = true;
                marked[r + 1][c] = marked[r + 1][c + 1] = true; // @square
            }
        }
        return marked; // @found
    }

    static int erase(boolean[][] marked) {
        int count = 0;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (marked[r][c]) {
                    count++;
                    board[r][c] = '.'; // @erase
                }
            }
        }
        return count;
    }

    static void fall() {
        for (int c = 0; c < n; c++) {
            int write = m - 1; // @column
            for (int read = m - 1; read >= 0; read--) {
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
        m = in.nextInt();
        n = in.nextInt();
        board = new char[m][];
        for (int r = 0; r < m; r++) board[r] = in.next().toCharArray(); // @read
        int gone = 0;
        while (true) {
            int count = erase(findSquares());
            if (count == 0) break; // @end
            gone += count; // @total
            fall();
        }
        System.out.println(gone); // @print
    }
}
