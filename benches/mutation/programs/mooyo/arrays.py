def label(y, x, region):
    stack = [(y, x)]
    regions[y][x] = region
    while stack:
        y, x = stack.pop()
        sizes[region] += 1
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if ny < 0 or ny > n - 1 or nx < 0 or nx > 9:
                continue
            if regions[ny][nx] == 0 and field[ny][nx] == field[y][x]:
                regions[ny][nx] = region
                stack.append((ny, nx))


def drop():
    for x in range(10):
        gaps = 0
        for y in range(n - 1, -1, -1):
            if field[y][x] == 0:
                gaps += 1
            elif gaps > 0:
                field[y + gaps][x] = field[y][x]
                field[y][x] = 0


n, k = map(int, input().split())
field = [[0] * 10 for _ in range(100)]
for i in range(n):
    line = input()
    for j in range(10):
        field[i][j] = int(line[j])
while True:
    regions = [[0] * 10 for _ in range(n)]
    sizes = [0] * 1001
    count = 0
    for i in range(n):
        for j in range(10):
            if field[i][j] > 0 and regions[i][j] == 0:
                count += 1
                label(i, j, count)
    if max(sizes) < k:
        break
    for i in range(n):
        for j in range(10):
            if sizes[regions[i][j]] >= k:
                field[i][j] = 0
    drop()
for i in range(n):
    print("".join(map(str, field[i])))
