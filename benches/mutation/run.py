"""Runs Python programs for runner.rs, which describes the requests."""

import io
import json
import signal
import sys
from contextlib import redirect_stdout
from types import CodeType

RECURSION_LIMIT = sys.getrecursionlimit()


def time_out(*_: object) -> None:
    raise TimeoutError


def compiled(source: str) -> CodeType | None:
    try:
        return compile(source, "mutant.py", "exec")
    except SyntaxError:
        return None


def output_of(program: CodeType, text: str, seconds: float) -> str | None:
    sys.stdin = io.StringIO(text)
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        with redirect_stdout(io.StringIO()) as output:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            try:
                exec(program, {"__name__": "__main__"})
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except Exception:
        return None
    return output.getvalue()


def serve() -> None:
    signal.signal(signal.SIGVTALRM, time_out)
    program = None
    for request in map(json.loads, sys.stdin):
        if "source" in request:
            program = compiled(request["source"])
            reply = program is not None
        else:
            reply = program and output_of(program, request["input"], request["seconds"])
        print(json.dumps(reply), flush=True)


serve()
