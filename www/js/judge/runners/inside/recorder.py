"""Records the lines that a program runs, and its variables as they change. src/judge/compare/README.md has the format.

recorder.js does the same for the other languages.
"""

import ast
import sys
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

from recorded_values import EXACT, Grid, Shadow, Window, number, preview

# Under the running call, only this many scopes have all their variables compared, so that a recursion stays fast.
OUTER_SCOPES = 6
# Rows this short may be the cells of a queue, so their variable is written out too.
LONGEST_TUPLE = 4
# A loop on one line is one step for this many turns. One that never ends still fills the recording.
MOST_REPEATS = 200
MOST_CHARACTERS = 16_000_000
UNBOUND = object()

Tracer = Callable[[FrameType, str, Any], Any]


class Cut(BaseException):
    """The recording has reached its limit."""


class Slot:
    """One life of a variable that holds a grid."""

    def __init__(self, index: int, grid: Grid, owner: "Variable") -> None:
        self.index = index
        self.grid = grid
        self.owner = owner
        self.rows: list[list[Any]] = []
        self.is_text = False
        # Other variables that refer to its grid.
        self.aliases: set[Variable] = set()


class Variable:
    def __init__(self, name: str, depth: int) -> None:
        self.name = name
        self.depth = depth
        self.value: object = UNBOUND
        self.shadow: Shadow | None = None
        self.text = ""
        self.slots: dict[str, Slot] = {}


class Recorder:
    def __init__(self, source: str, file_name: str, size: Sequence[int], most_lines: int) -> None:
        self.file_name = file_name
        self.window = Window(size)
        self.most_lines = most_lines
        self.room = most_lines
        self.log: list[str] = []
        self.characters = 0
        self.announced = 0
        self.repeats = 0
        # A call has returned, and its caller's line has not been written again.
        self.has_returned = False
        # For the globals and then each running call, its variables by name, and its line.
        self.scopes: list[dict[str, Variable]] = [{}]
        self.lines = [0]
        self.slots: list[Slot] = []
        # A variable can be rebound only by a line that names it.
        self.names: dict[int, dict[str, None]] = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Name):
                self.names.setdefault(node.lineno, {})[node.id] = None

    def start(self) -> None:
        sys.settrace(self.on_call)

    def text(self, is_late: bool) -> str:
        if not is_late and self.room >= 0:
            return "\n".join(self.log)
        # A hang is placed by the second half of the steps, so a loop on one line that took half the run must fill that.
        is_stuck = self.repeats > (self.most_lines - self.room) / 2
        turns = [f"L {self.lines[-1]}" for entry in self.log if is_stuck and entry[0] in "LC"]
        return "\n".join([*self.log, *turns, "T"])

    def write(self, entry: str) -> None:
        # The rest of the caller's line is a step of its own only if it changes something.
        if self.has_returned and entry[0] in "SVRHK":
            self.write(f"L {self.lines[-1]}")
        if entry[0] in "LC":
            self.has_returned = False
        self.log.append(entry)
        self.characters += len(entry)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self.file_name or (code.co_name.startswith("<") and code.co_name != "<module>"):
            return None
        if code.co_name != "<module>":
            if frame.f_back and frame.f_back.f_trace:
                self.catch_up(frame.f_back)
            self.write(f"C {code.co_name}\nL {frame.f_lineno}")
            self.scopes.append({})
            self.lines.append(frame.f_lineno)
            for name in (*code.co_varnames, *code.co_cellvars):
                self.bind(frame, name)
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Tracer:
        if event == "line":
            self.room = self.room - 1 if self.characters < MOST_CHARACTERS else -1
            if self.room < 0:
                raise Cut
            self.repeats = self.repeats + 1 if frame.f_lineno == self.lines[-1] else 0
            if self.repeats % MOST_REPEATS == 0:
                self.catch_up(frame)
                self.lines[-1] = frame.f_lineno
                self.write(f"L {frame.f_lineno}")
        elif event == "return":
            self.catch_up(frame)
            if len(self.scopes) > 1:
                self.leave()
        return self.on_line

    def leave(self) -> None:
        variables = self.scopes.pop().values()
        self.lines.pop()
        self.write("X")
        self.has_returned = True
        for variable in variables:
            variable.value = UNBOUND
        for variable in variables:
            self.drop(variable.slots)

    def catch_up(self, frame: FrameType) -> None:
        """Writes down what the running line has changed."""
        for name in self.names.get(self.lines[-1], ()):
            self.bind(frame, name)
        is_deep = len(self.scopes) > OUTER_SCOPES
        variables = [variable for scope in self.scopes[:OUTER_SCOPES] for variable in scope.values() if variable.shadow]
        if is_deep:
            variables += [*self.scopes[-1].values(), *(slot.owner for slot in self.slots)]
        for variable in variables:
            if variable.shadow and variable.shadow.is_outdated():
                self.report(variable)

    def bind(self, frame: FrameType, name: str) -> None:
        code = frame.f_code
        depth = len(self.scopes) - 1
        is_local = depth > 0 and (name in code.co_varnames or name in code.co_cellvars or name in code.co_freevars)
        value = (frame.f_locals if is_local else frame.f_globals).get(name, UNBOUND)
        if not is_local:
            depth = 0
        elif name in code.co_freevars:
            depth = next((outer for outer in range(depth - 1, 0, -1) if name in self.scopes[outer]), depth)
        variable = self.scopes[depth].get(name)
        if variable is None:
            if value is UNBOUND:
                return
            variable = self.scopes[depth][name] = Variable(name, depth)
        if value is not variable.value or (variable.shadow and variable.shadow.is_partial):
            variable.value = value
            self.report(variable)

    def report(self, variable: Variable) -> None:
        value = variable.value
        if type(value) is int and abs(value) < EXACT and not variable.slots:
            variable.shadow, text = None, str(value)
        else:
            self.follow_grids(variable)
            if self.slot_of(value) is None:
                variable.shadow = Shadow.of(value, self.window)
            else:
                # A grid is compared through the variable that has its slot, and only down to its cells.
                variable.shadow = Shadow.of(value, self.window, depth=2) if variable.slots else None
            text = "" if value is UNBOUND else preview(value, self.slot_of)
        if text != variable.text:
            variable.text = text
            self.write(f"S {variable.depth} {variable.name} {text}" if text else f"U {variable.depth} {variable.name}")

    def follower(self, value: object) -> Slot | None:
        return next((slot for slot in self.slots if slot.grid.source is value), None)

    def slot_of(self, value: object) -> int | None:
        """The slot that shows a value better than its JSON would."""
        slot = self.follower(value)
        if slot is None or slot.grid.flag == "f" or isinstance(value, (set, frozenset)):
            return None
        return slot.index if any(len(row) > LONGEST_TUPLE for row in slot.rows) else None

    def follow_grids(self, variable: Variable) -> None:
        earlier, variable.slots = variable.slots, {}
        for grid in self.window.grids_in(variable.name, variable.value):
            key = f"{grid.flag} {grid.name}"
            slot = earlier.pop(key, None)
            # A parameter that is its caller's grid is that variable, and no other.
            if slot is None and (follower := self.follower(grid.source)):
                follower.aliases.add(variable)
                continue
            rows = self.window.rows_of(grid)
            if slot is None:
                if not self.window.is_large_enough(grid, rows):
                    continue
                slot = self.announce(grid, variable, rows)
            variable.slots[key] = slot
            is_rebound = slot.grid.source is not grid.source
            slot.grid = grid
            self.write_rows(slot, rows)
            if is_rebound:
                self.release_aliases(slot)
        self.drop(earlier)

    def announce(self, grid: Grid, owner: Variable, rows: list[list[Any]]) -> Slot:
        self.slots.append(Slot(self.announced, grid, owner))
        self.announced += 1
        is_boolean = len(rows[0]) > 0 and type(rows[0][0]) is bool
        flags = ("l" if owner.depth else "g") + grid.flag + "b" * is_boolean + "o" * (len(rows) >= self.window.side)
        self.write(f"V {flags} {grid.name}")
        return self.slots[-1]

    def write_rows(self, slot: Slot, rows: list[list[Any]]) -> None:
        if len(rows) < len(slot.rows):
            self.write(f"H {slot.index} {len(rows)}")
        for index, row in enumerate(rows):
            if index < len(slot.rows) and row == slot.rows[index]:
                continue
            if not slot.is_text and any(type(cell) is str and len(cell) == 1 for cell in row):
                slot.is_text = True
                self.write(f"K {slot.index}")
            self.write(f"R {slot.index} {index} {' '.join(map(str, map(number, row)))}")
            self.room -= 1
        slot.rows = rows

    def drop(self, slots: dict[str, Slot]) -> None:
        for slot in slots.values():
            self.slots.remove(slot)
            self.write(f"E {slot.index}")
            self.release_aliases(slot)

    def release_aliases(self, slot: Slot) -> None:
        """The grid that they refer to has lost its slot, so one of them gets a new one."""
        aliases, slot.aliases = slot.aliases, set()
        for alias in sorted(aliases, key=lambda variable: (variable.depth, variable.name)):
            if alias.value is not UNBOUND and alias is not slot.owner:
                self.report(alias)
