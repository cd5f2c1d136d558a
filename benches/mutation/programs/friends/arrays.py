def mark():
    for y in range(1, m):
        for x in range(1, n):
            letter = field[y][x]
            if letter < 1 or letter > 26:
                continue
            if field[y - 1][x] == letter and field[y][x - 1] == letter and field[y - 1][x - 1] == letter:
                marks[y][x] = True
                marks[y - 1][x] = True
                marks[y][x - 1] = True
                marks[y - 1][x - 1] = True


def drop():
    for x in range(n):
        for y in range(m - 1, 0, -1):
            ny = y
            while ny > 0 and field[ny][x] == 0:
                ny -= 1
            field[y][x], field[ny][x] = field[ny][x], field[y][x]


m, n = map(int, input().split())
field = [[ord(letter) - 64 for letter in input()] for _ in range(m)]
answer = 0
before = -1
while answer > before:
    before = answer
    marks = [[False] * 30 for _ in range(30)]
    mark()
    for i in range(m):
        for j in range(n):
            if marks[i][j]:
                field[i][j] = 0
                answer += 1
    drop()
print(answer)
