/* Mooyo Mooyo in plain C, with a recursive fill. */
#include <stdio.h>
#include <string.h>

int n, k;
char board[100][11];
char seen[100][10];

static int count(int y, int x, char colour) {
    if (y < 0 || y >= n || x < 0 || x >= 10 || seen[y][x] || board[y][x] != colour) return 0;
    seen[y][x] = 1;
    return 1 + count(y + 1, x, colour) + count(y - 1, x, colour) + count(y, x + 1, colour) + count(y, x - 1, colour);
}

static void erase(int y, int x, char colour) {
    if (y < 0 || y >= n || x < 0 || x >= 10 || board[y][x] != colour) return;
    board[y][x] = '0';
    erase(y + 1, x, colour);
    erase(y - 1, x, colour);
    erase(y, x + 1, colour);
    erase(y, x - 1, colour);
}

int main(void) {
    int popped = 1;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    for (int y = 0; y < n; y++) scanf("%10s", board[y]);
    while (popped) {
        popped = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < 10; x++) {
                if (board[y][x] != '0' && count(y, x, board[y][x]) >= k) {
                    erase(y, x, board[y][x]);
                    popped = 1;
                }
            }
        }
        for (int x = 0; x < 10; x++) {
            for (int y = n - 1, floor = n - 1; y >= 0; y--) {
                char cell = board[y][x];
                board[y][x] = '0';
                if (cell != '0') board[floor--][x] = cell;
            }
        }
    }
    for (int y = 0; y < n; y++) puts(board[y]);
    return 0;
}
