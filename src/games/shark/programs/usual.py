from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EMPTY, BLACK, RAINBOW = -2, -1, 0

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def group_at(row, col, visited):
    group = [(row, col)]
    queue = deque(group)
    visited[row][col] = True
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc] and board[nr][nc] in (board[row][col], RAINBOW):
                visited[nr][nc] = True
                group.append((nr, nc))
                queue.append((nr, nc))
    return group


def best_group():
    visited = [[False] * n for _ in range(n)]
    best, best_rank = [], (0, 0, 0, 0)
    for row in range(n):
        for col in range(n):
            if board[row][col] > 0 and not visited[row][col]:
                group = group_at(row, col, visited)
                rainbows = [(r, c) for r, c in group if board[r][c] == RAINBOW]
                # A rainbow can belong to groups of other colours too.
                for r, c in rainbows:
                    visited[r][c] = False
                rank = (len(group), len(rainbows), row, col)
                if rank > best_rank:
                    best, best_rank = group, rank
    return best


def fall():
    for c in range(n):
        floor = n - 1
        for r in range(n - 1, -1, -1):
            if board[r][c] == BLACK:
                floor = r - 1
            elif board[r][c] != EMPTY:
                block = board[r][c]
                board[r][c] = EMPTY
                board[floor][c] = block
                floor -= 1


score = 0
while True:
    chosen = best_group()
    if len(chosen) < 2:
        break
    for row, col in chosen:
        board[row][col] = EMPTY
    score += len(chosen) ** 2
    fall()
    board = [[board[c][n - 1 - r] for c in range(n)] for r in range(n)]
    fall()
print(score)
