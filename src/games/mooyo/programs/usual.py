from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, k = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]


def group_at(row, col, visited):
    group = [(row, col)]
    queue = deque(group)
    visited[row][col] = True
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < 10 and not visited[nr][nc] and board[nr][nc] == board[row][col]:
                visited[nr][nc] = True
                group.append((nr, nc))
                queue.append((nr, nc))
    return group


def pop_groups():
    visited = [[False] * 10 for _ in range(n)]
    popped = False
    for row in range(n):
        for col in range(10):
            if board[row][col] != "0" and not visited[row][col]:
                group = group_at(row, col, visited)
                if len(group) >= k:
                    for r, c in group:
                        board[r][c] = "0"
                    popped = True
    return popped


def fall():
    for c in range(10):
        floor = n - 1
        for r in range(n - 1, -1, -1):
            if board[r][c] != "0":
                colour = board[r][c]
                board[r][c] = "0"
                board[floor][c] = colour
                floor -= 1


while pop_groups():
    fall()
for line in board:
    print("".join(line))
