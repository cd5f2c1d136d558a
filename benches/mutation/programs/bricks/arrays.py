dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def explode(grid, y, x):
    power = grid[y][x]
    grid[y][x] = 0
    broken = 1
    for d in range(4):
        ny, nx = y, x
        for _ in range(power - 1):
            ny += dy[d]
            nx += dx[d]
            if ny < 0 or ny >= h or nx < 0 or nx >= w:
                break
            if grid[ny][nx] > 0:
                broken += explode(grid, ny, nx)
    return broken


def drop(grid):
    for x in range(w):
        stack = []
        for y in range(h):
            if grid[y][x] > 0:
                stack.append(grid[y][x])
                grid[y][x] = 0
        y = h - 1
        while stack:
            grid[y][x] = stack.pop()
            y -= 1


def search(grid, depth, left):
    global answer
    if left < answer:
        answer = left
    if depth == n or answer == 0:
        return
    for x in range(w):
        for y in range(h):
            if grid[y][x] > 0:
                copy = [line[:] for line in grid]
                broken = explode(copy, y, x)
                drop(copy)
                search(copy, depth + 1, left - broken)
                break


for t in range(int(input())):
    n, w, h = map(int, input().split())
    field = [list(map(int, input().split())) for _ in range(h)]
    total = 0
    for i in range(h):
        for j in range(w):
            if field[i][j] > 0:
                total += 1
    answer = 180
    search(field, 0, total)
    print("#" + str(t + 1), answer)
