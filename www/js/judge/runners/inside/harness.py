"""Runs one program many times in one interpreter, each time as if it were new. python.js calls `load` and `run`."""

import ast
import atexit
import functools
import gc
import importlib
import json
import linecache
import signal
import sys
import time
import traceback
import warnings
from collections import deque
from contextlib import suppress
from types import CodeType, FrameType, ModuleType
from typing import Any

import solution_call
import stand_ins
from recorder import Recorder
from streams import Files, Streams

FILE_NAME = "main.py"
FRAMES_SHOWN = 8
PATCHED_MODULES = ["builtins", "io", "os", "sys", "threading", "time"]
# Our frames below the program's: `run` and `Program.execute`.
OWN_FRAMES = 2
# A stress test may take turns between the student's program, a right one and a generator.
MOST_KEPT = 3


class TimedOut(BaseException):
    """It is no `Exception`, so that the program is unlikely to catch it. If it does, it is raised again."""


class Program:
    def __init__(self, source: str, calls_solution: bool, recorder_options: dict[str, Any] | None) -> None:
        self.source = source
        self.calls_solution = calls_solution
        self.recorder_options = recorder_options
        tree = ast.parse(source, FILE_NAME)
        self.code_as_written: CodeType = compile(tree, FILE_NAME, "exec")
        self.own_call_line = solution_call.drop_own_calls(tree) if calls_solution else None
        self.code: CodeType = compile(tree, FILE_NAME, "exec")
        # Importing now keeps that time out of the first run.
        modules = [*preload_imports(tree), *(sys.modules[name] for name in PATCHED_MODULES)]
        self.clean_modules = {module: dict(vars(module)) for module in modules}
        self.is_running = False
        self.is_late = False

    def execute(self, code: CodeType, main: ModuleType, text: str) -> BaseException | None:
        """Gives the exception that ended the program, if any did."""
        self.is_late = False
        try:
            self.is_running = True
            try:
                exec(code, vars(main))
                if self.calls_solution:
                    solution_call.call(vars(main), text)
            finally:
                atexit._run_exitfuncs()  # pyright: ignore[reportPrivateUsage]
                self.is_running = False
        except BaseException as error:
            self.is_running = False
            return error
        return None

    def restore_modules(self) -> None:
        for module, clean in self.clean_modules.items():
            now = module.__dict__
            now.update(clean)
            for name in now.keys() - clean.keys():
                # A submodule stays imported, so its name must stay too.
                if not isinstance(now[name], ModuleType):
                    del now[name]


program: Program


@functools.lru_cache(MOST_KEPT)
def compiled(program_json: str) -> Program:
    given = json.loads(program_json)
    return Program(given["source"], given["io"]["callsSolution"], given.get("recorder"))


def load(program_json: str) -> str:
    """Gives JSON: null, or why the program cannot run."""
    global program
    try:
        program = compiled(program_json)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(error)).rstrip()
        return json.dumps({"kind": "compileError", "message": message, "line": getattr(error, "lineno", None)})
    linecache.cache[FILE_NAME] = (len(program.source), None, program.source.splitlines(keepends=True), FILE_NAME)
    return json.dumps(None)


def run(files: Files, keeps_own_calls: bool, variant: int | None, args_json: str) -> str:
    """Gives JSON: how the run ended."""
    streams = Streams(files)
    streams.install()
    stand_ins.install(OWN_FRAMES)
    sys.argv = [FILE_NAME, *json.loads(args_json)]
    # A judge that calls `solution` imports the program.
    name = "solution" if program.calls_solution else "__main__"
    main = sys.modules[name] = ModuleType(name)
    main.__file__ = FILE_NAME
    if variant is not None:
        vars(main)["chainfall_variant"] = variant
    options = program.recorder_options
    recorder = Recorder(program.source, FILE_NAME, options["size"], options["mostLines"]) if options else None
    if recorder:
        recorder.start()
    started = time.perf_counter()
    error = program.execute(program.code_as_written if keeps_own_calls else program.code, main, files.input)
    sys.settrace(None)
    seconds = time.perf_counter() - started
    # This frees the program's memory, and flushes the writers that it made itself.
    main.__dict__.clear()
    streams.flush()
    program.restore_modules()
    sys.setrecursionlimit(1000)
    gc.enable()
    if program.is_late:
        facts = {"ending": "timedOut"}
    elif files.isFlooded:
        facts = {"ending": "flooded"}
    else:
        facts = describe(error)
    recording = recorder.text(program.is_late) if recorder else None
    return json.dumps({**facts, "ms": seconds * 1000, "recording": recording, "ownCallLine": program.own_call_line})


def describe(error: BaseException | None) -> dict[str, object]:
    if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return {"ending": "done"}
    if isinstance(error, stand_ins.Unsupported):
        return {"ending": "unsupported", "errors": str(error)}
    if isinstance(error, ModuleNotFoundError) and stand_ins.judge_may_have(error.name or ""):
        return {"ending": "unsupported", "errors": error.name}
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        # The interpreter's own stack is smaller here than on a judge.
        return {"ending": "unsupported", "errors": "deep recursion"}
    steps = traceback.walk_tb(error.__traceback__)
    own = deque(((frame.f_code, line) for frame, line in steps if frame.f_code.co_filename == FILE_NAME), FRAMES_SHOWN)
    frames = traceback.format_list([(FILE_NAME, line, code.co_name, None) for code, line in own])
    lines = ["Traceback (most recent call last):\n" if frames else "", *frames, *traceback.format_exception_only(error)]
    return {"ending": "crashed", "errors": "".join(lines).rstrip()[-4000:], "line": own[-1][1] if own else None}


def preload_imports(tree: ast.Module) -> list[ModuleType]:
    """A module that is missing is reported only if a run imports it."""
    names = [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module]
    modules: list[ModuleType] = []
    for name in names:
        with suppress(Exception):
            modules.append(importlib.import_module(name))
    return modules


def on_alarm(_signal: int, _frame: FrameType | None) -> None:
    if program.is_running:
        program.is_late = True
        raise TimedOut


signal.signal(signal.SIGINT, on_alarm)
warnings.simplefilter("ignore")
stand_ins.add_resource_module()
atexit._clear()  # pyright: ignore[reportPrivateUsage]
# The collector need not walk the interpreter's own objects in every run.
gc.freeze()
