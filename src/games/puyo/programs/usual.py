from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

board = [list(input().strip()) for _ in range(12)]


def group_at(row, col, visited):
    group = [(row, col)]
    queue = deque(group)
    visited[row][col] = True
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < 12 and 0 <= nc < 6 and not visited[nr][nc] and board[nr][nc] == board[row][col]:
                visited[nr][nc] = True
                group.append((nr, nc))
                queue.append((nr, nc))
    return group


def pop_groups():
    visited = [[False] * 6 for _ in range(12)]
    popped = False
    for row in range(12):
        for col in range(6):
            if board[row][col] != "." and not visited[row][col]:
                group = group_at(row, col, visited)
                if len(group) >= 4:
                    for r, c in group:
                        board[r][c] = "."
                    popped = True
    return popped


def fall():
    for c in range(6):
        floor = 11
        for r in range(11, -1, -1):
            if board[r][c] != ".":
                colour = board[r][c]
                board[r][c] = "."
                board[floor][c] = colour
                floor -= 1


rounds = 0
while pop_groups():
    fall()
    rounds += 1
print(rounds)
