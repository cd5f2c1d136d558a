class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] cells = new char[n + 1][m + 1];
        for (int y = 0; y < m; y++) for (int x = 0; x < n; x++) cells[x][y] = board[m - 1 - y].charAt(x);
        int total = 0;
        for (int before = -1; total != before; ) {
            before = total;
            char[][] next = new char[n + 1][m + 1];
            for (int x = 0; x < n; x++) {
                for (int y = 0, top = 0; y < m; y++) {
                    boolean goes = false;
                    for (int corner = 0; corner < 4; corner++) goes |= isSquare(cells, x - corner / 2, y - corner % 2);
                    if (goes) total++;
                    else next[x][top++] = cells[x][y];
                }
            }
            cells = next;
        }
        return total;
    }

    private static boolean isSquare(char[][] cells, int x, int y) {
        if (x < 0 || y < 0 || cells[x][y] == 0) return false;
        return cells[x][y] == cells[x][y + 1] && cells[x][y] == cells[x + 1][y] && cells[x][y] == cells[x + 1][y + 1];
    }
}
