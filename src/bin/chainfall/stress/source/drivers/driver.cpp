// Follows a program's own text. Calls its `solution(m, n, board)`, and writes what it returns to argv[1].
#undef main
#undef int
#include <cstdio>
#include <string>
#include <vector>

int main(int, char **argv) {
    int m, n;
    char row[64];
    if (std::scanf("%d %d", &m, &n) != 2) return 1;
    std::vector<std::string> board;
    while (std::scanf("%63s", row) == 1) board.push_back(row);
    long long answer = solution(m, n, board);
    return std::fprintf(std::fopen(argv[1], "w"), "%lld\n", answer) < 0;
}
