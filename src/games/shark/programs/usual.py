from collections import deque

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
EMPTY, BLACK, RAINBOW = -2, -1, 0


def group_at(row, col, visited):
    colour = board[row][col]
    group = []
    visited[row][col] = True
    queue = deque([(row, col)])  # @seed
    while queue:
        r, c = queue.popleft()  # @take
        group.append((r, c))
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue  # @outside
            if board[nr][nc] not in (colour, RAINBOW):
                continue  # @other
            if visited[nr][nc]:
                continue  # @seen
            visited[nr][nc] = True
            queue.append((nr, nc))  # @join
    return group


def best_group():
    visited = [[False] * n for _ in range(n)]  # @unmark
    best, best_rank = [], (0, 0)
    for row in range(n):
        for col in range(n):
            if board[row][col] <= 0 or visited[row][col]:
                continue  # @pass
            group = group_at(row, col, visited)
            size, rainbows = len(group), 0
            for r, c in group:
                if board[r][c] == RAINBOW:
                    rainbows += 1
                    visited[r][c] = False  # @release
            if size < 2:
                continue  # @small
            # A later anchor wins a tie: its row or column is larger.
            if (size, rainbows) < best_rank:
                continue  # @worse
            best, best_rank = group, (size, rainbows)  # @better
    return best  # @found


def fall():
    for c in range(n):
        write = n - 1  # @column
        for read in range(n - 1, -1, -1):
            if board[read][c] == EMPTY:
                continue  # @gap
            if board[read][c] == BLACK:
                write = read - 1  # @shelf
                continue
            if read != write:
                board[write][c] = board[read][c]  # @drop
                board[read][c] = EMPTY  # @vacate
            write -= 1  # @raise


def turn():
    before = [line[:] for line in board]  # @before
    for r in range(n):
        for c in range(n):
            board[n - 1 - c][r] = before[r][c]  # @turn


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]  # @read
score = 0
while True:
    going = best_group()
    if not going:
        break  # @end
    for r, c in going:
        board[r][c] = EMPTY  # @erase
    score += len(going) ** 2  # @total
    fall()
    turn()
    fall()
print(score)  # @print
