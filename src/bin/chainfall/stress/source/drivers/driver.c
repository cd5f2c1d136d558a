// Follows a program's own text. Calls its `solution(m, n, board)`, and writes what it returns to argv[1].
#undef main
#undef int
#include <stdio.h>

int main(int argc, char **argv) {
    static char cells[64][64];
    char *board[64];
    int m, n;
    if (scanf("%d %d", &m, &n) != 2) return 1;
    for (int row = 0; row < m; row++) {
        board[row] = cells[row];
        if (scanf("%63s", board[row]) != 1) return 1;
    }
#if PARAMETERS == 4
    // The judge's form for C passes the length of each array.
    long long answer = solution(m, n, (void *)board, m);
#else
    long long answer = solution(m, n, (void *)board);
#endif
    return fprintf(fopen(argv[1], "w"), "%lld\n", answer) < 0;
}
