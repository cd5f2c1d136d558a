from collections import deque

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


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
            if not (0 <= nr < n and 0 <= nc < 10):
                continue  # @outside
            if board[nr][nc] != colour:
                continue  # @other
            if visited[nr][nc]:
                continue  # @seen
            visited[nr][nc] = True
            queue.append((nr, nc))  # @join
    return group


def find_groups():
    visited = [[False] * 10 for _ in range(n)]  # @unmark
    going = []
    for row in range(n):
        for col in range(10):
            if board[row][col] == "0" or visited[row][col]:
                continue  # @pass
            group = group_at(row, col, visited)
            size = len(group)
            if size < k:
                continue  # @small
            going += group  # @big
    return going  # @found


def fall():
    for c in range(10):
        write = n - 1  # @column
        for read in range(n - 1, -1, -1):
            if board[read][c] == "0":
                continue  # @gap
            if read != write:
                board[write][c] = board[read][c]  # @drop
                board[read][c] = "0"  # @vacate
            write -= 1  # @raise


n, k = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]  # @read
while True:
    going = find_groups()
    if not going:
        break  # @end
    for r, c in going:
        board[r][c] = "0"  # @erase
    fall()
print("\n".join(map("".join, board)))  # @print
