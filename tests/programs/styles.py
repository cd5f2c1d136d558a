# Mooyo Mooyo. tests/judge/recordings.rs fills in how the board is kept.
# ruff: noqa: F821
n, k = map(int, input().split())
rows = tuple(input() for _ in range(n))
grid = READ


def get(r, c):
    return GET


def put(r, c, value):
    pass


def flood(r, c, colour, group):
    if 0 <= r < n and 0 <= c < 10 and not seen[r][c] and get(r, c) == colour:
        seen[r][c] = True
        group.append(10 * r + c)
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            flood(nr, nc, colour, group)
    return group


while True:
    seen = [[False] * 10 for _ in range(n)]
    groups = tuple(flood(r, c, get(r, c), []) for r in range(n) for c in range(10) if get(r, c))
    going = [place for group in groups if len(group) >= k for place in group]
    if not going:
        break
    for place in going:
        put(place // 10, place % 10, 0)
    for c in range(10):
        left = [get(r, c) for r in range(n) if get(r, c)]
        for r, value in enumerate([0] * (n - len(left)) + left):
            put(r, c, value)
for r in range(n):
    print(*(get(r, c) for c in range(10)), sep="")
