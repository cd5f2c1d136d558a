#include <stdio.h>

int solution(int m, int n, const char *board[], size_t board_len) {
    char cells[31][31] = {{0}};
    for (int y = 0; y < m; y++)
        for (int x = 0; x < n; x++) cells[x][y] = board[m - 1 - y][x];
    for (int total = 0, before = -1;; ) {
        if (total == before) return total;
        before = total;
        char gone[31][31] = {{0}};
        for (int x = 0; x < n; x++)
            for (int y = 0; y < m; y++) {
                char it = cells[x][y];
                if (it && it == cells[x][y + 1] && it == cells[x + 1][y] && it == cells[x + 1][y + 1])
                    gone[x][y] = gone[x][y + 1] = gone[x + 1][y] = gone[x + 1][y + 1] = 1;
            }
        for (int x = 0; x < n; x++) {
            int top = 0;
            for (int y = 0; y < m; y++)
                if (gone[x][y]) total++;
                else cells[x][top++] = cells[x][y];
            while (top < m) cells[x][top++] = 0;
        }
        printf("so far: %d\n", total);
    }
}
