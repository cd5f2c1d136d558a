"""Reads a program's values for recorder.py: whether they have changed, the grids among them, and their JSON."""

# A program's values can be of any type.
# ruff: noqa: ANN401

import json
import math
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

# A grid's places beyond the board: for padding on both sides.
SPARE = 4
# A list of boards, one for each depth of a search, is followed this far.
MOST_LAYERS = 8
MOST_DEPTH = 5
LEAST_ITEMS = 300
# A longer container would be too slow to compare at every line.
MOST_COMPARED = 2000
# JavaScript holds smaller integers exactly.
EXACT = 2**53
OTHER_VALUE = -999
MISSING_KEY = -998

SCALARS = {int, float, str, bool, type(None)}
ROWS = (list, tuple, str, deque, bytearray)
CONTAINERS = (list, tuple, deque, bytearray, set, frozenset, dict)


def is_a(value: object, *types: type) -> bool:
    """As `isinstance`, but it leaves the type of an `Any` as it is."""
    return isinstance(value, types)


def fields_of(value: object) -> dict[str, Any] | None:
    """Those of an object of the program's own classes."""
    return getattr(value, "__dict__", None) if type(value).__module__ in ("__main__", "solution") else None


def number(value: object) -> int:
    if isinstance(value, str) and len(value) == 1:
        return ord(value)
    if isinstance(value, str) and len(value) < 11 and value.removeprefix("-").isdecimal():
        value = int(value)
    return int(value) if isinstance(value, int) and abs(value) < 2**31 else OTHER_VALUE


def cell_of_key(key: Any) -> tuple[int, int] | None:
    """The row and column in a key, such as a pair or the text "3,4"."""
    if isinstance(key, str):
        found = re.fullmatch(r"(\d{1,9})\D+(\d{1,9})", key)
        return (int(found[1]), int(found[2])) if found else None
    return key if is_a(key, tuple) and len(key) == 2 and type(key[0]) is type(key[1]) is int else None


class Grid(NamedTuple):
    name: str
    # "f" for a flat list, and "d" for a dictionary or set of cells.
    flag: str
    source: Any


class Window:
    """How much of a value is kept, for a board of some size."""

    def __init__(self, size: Sequence[int]) -> None:
        self.short, self.long = sorted(size)
        self.side = self.long + SPARE
        self.most_items = max(LEAST_ITEMS, self.side**2)

    def indexed(self, value: Any) -> Sequence[Any]:
        """A list's items, or a dictionary's by their keys if those are indices."""
        if is_a(value, list, bytearray):
            return value
        if not is_a(value, dict) or not all(type(key) is int and 0 <= key < self.most_items for key in value):
            return []
        return [value.get(key) for key in range(max(value, default=-1) + 1)]

    def grids_in(self, name: str, value: Any) -> Iterator[Grid]:
        """What may be a board in a variable: itself, each of its layers, or an object's fields."""
        if is_a(value, dict, set, frozenset) and cell_of_key(next(iter(value), None)):
            yield Grid(name, "d", value)
            return
        items = self.indexed(value)
        first: Any = next((item for item in islice(items, self.side) if item is not None), None)
        if first is None:
            fields = None if "." in name else fields_of(value)
            for field, inner in (fields or {}).items():
                yield from self.grids_in(f"{name}.{field}", inner)
        elif not is_a(first, *ROWS) or (type(first) is str and len(first) == 1 and self.short > 1):
            if type(first) in SCALARS:
                yield Grid(name, "f", value)
        elif len(first) == 0 or type(first[0]) is not list:
            yield Grid(name, "", value)
        elif not name.endswith("]") and len(items) <= max(MOST_LAYERS, len(first[0])):
            for index, layer in enumerate(items[:MOST_LAYERS]):
                yield from self.grids_in(f"{name}[{index}]", layer)

    def rows_of(self, grid: Grid) -> list[list[Any]]:
        if grid.flag == "f":
            return [list(self.indexed(grid.source)[: self.most_items])]
        rows: Sequence[Any] = (
            self.keyed_rows(grid.source) if grid.flag == "d" else self.indexed(grid.source)[: self.side]
        )
        narrow = self.short + SPARE
        return [
            list(islice(row, self.side if index < narrow else narrow)) if type(row) in ROWS else []
            for index, row in enumerate(rows)
        ]

    def keyed_rows(self, source: Any) -> list[list[Any]]:
        is_set = not is_a(source, dict)
        rows: list[list[Any]] = [[False if is_set else MISSING_KEY] * self.side for _ in range(self.side)]
        for key in source:
            row, column = cell_of_key(key) or (-1, -1)
            if 0 <= row < self.side and 0 <= column < self.side:
                rows[row][column] = True if is_set else source[key]
        return rows

    def is_large_enough(self, grid: Grid, rows: list[list[Any]]) -> bool:
        if grid.flag == "f":
            return len(rows[0]) >= self.short**2
        # Columns that are kept as stacks may all be short.
        if len(rows) in (self.short, self.long):
            return True
        return len(rows) >= self.short and any(len(row) >= self.short for row in rows)


class Shadow:
    """A shallow copy of each container in a value, so that one comparison at C's speed finds a change."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.originals: list[Any] = []
        self.copies: list[Any] = []
        self.spent = 0
        # Some container was too long to copy.
        self.is_partial = False

    @classmethod
    def of(cls, value: object, window: Window, depth: int = MOST_DEPTH) -> "Shadow | None":
        shadow = cls(window)
        shadow.add(value, depth)
        return shadow if shadow.originals or shadow.is_partial else None

    def add(self, value: Any, depth: int) -> None:
        container: Any = value if is_a(value, *CONTAINERS) else fields_of(value)
        if container is None or len(self.originals) > MOST_COMPARED:
            return
        if len(container) > MOST_COMPARED:
            self.is_partial = True
        elif not is_a(container, tuple, frozenset):
            self.originals.append(container)
            self.copies.append(container.copy())
        self.spent += len(container)
        if depth == 1:
            return
        items: list[Any] = list(islice(container.values() if is_a(container, dict) else container, LEAST_ITEMS))
        types = set(map(type, items))
        if types <= SCALARS:
            return
        if depth == 2 and types == {list}:
            self.originals += items[: self.window.side]
            self.copies += map(list, items[: self.window.side])
            return
        for index, item in enumerate(items):
            if index >= self.window.side and self.spent > MOST_COMPARED:
                break
            self.add(item, depth - 1)

    def is_outdated(self) -> bool:
        try:
            return self.originals != self.copies
        except Exception:
            # The program's own `__eq__` is called only for an item that has been replaced.
            return True


def preview(value: object, slot_of: Callable[[object], int | None]) -> str:
    """The start of a value as JSON, or nothing for a function, a module or the like."""
    room = LEAST_ITEMS

    def plain(item: Any, depth: int) -> object:
        nonlocal room
        if item.__class__ is int and -EXACT < item < EXACT:
            return item
        if is_a(item, str):
            return item if len(item) <= LEAST_ITEMS else f"{item[:LEAST_ITEMS]}…"
        if is_a(item, int) and abs(item) >= EXACT:
            return {"": str(item) if item.bit_length() < LEAST_ITEMS else "…"}
        if type(item) in SCALARS:
            return {"": str(item)} if is_a(item, float) and not math.isfinite(item) else item
        if not is_a(item, tuple) and (slot := slot_of(item)) is not None:
            return {"@": slot}
        if depth == MOST_DEPTH or room <= 0:
            return {"": "…"}
        if not is_a(item, *CONTAINERS):
            fields = fields_of(item)
            room -= len(fields or ())
            shown = {key: plain(field, depth + 1) for key, field in (fields or {}).items()}
            return shown or {"": item.__class__.__name__}
        items: list[object] = []
        for part in item.items() if is_a(item, dict) else item:
            room -= 1
            items.append(plain(part, depth + 1) if room > 0 else {"": "…"})
            if room <= 0:
                break
        return {":": items} if is_a(item, dict) else items

    if type(value) not in SCALARS and not is_a(value, *CONTAINERS) and not fields_of(value):
        return ""
    return json.dumps(plain(value, 0), separators=(",", ":"))
