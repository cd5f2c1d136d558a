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
            if not (0 <= nr < 12 and 0 <= nc < 6):
                continue  # @outside
            if board[nr][nc] != colour:
                continue  # @other
            if visited[nr][nc]:
                continue  # @seen
            visited[nr][nc] = True
            queue.append((nr, nc))  # @join
    return group


def find_groups():
    visited = [[False] * 6 for _ in range(12)]  # @unmark
    going = []
    for row in range(12):
        for col in range(6):
            if board[row][col] == "." or visited[row][col]:
                continue  # @pass
            group = group_at(row, col, visited)
            size = len(group)
            if size < 4:
                continue  # @small
            going += group  # @big
    return going  # @found


def fall():
    for c in range(6):
        write = 11  # @column
        for read in range(11, -1, -1):
            if board[read][c] == ".":
                continue  # @gap
            if read != write:
                board[write][c] = board[read][c]  # @drop
                board[read][c] = "."  # @vacate
            write -= 1  # @raise


board = [list(input().strip()) for _ in range(12)]  # @read
rounds = 0
while True:
    going = find_groups()
    if not going:
        break  # @end
    for r, c in going:
        board[r][c] = "."  # @erase
    rounds += 1  # @total
    fall()
print(rounds)  # @print
