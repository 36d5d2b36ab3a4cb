"""Runs a program as `python FILE ARGUMENT...` would, with room for deep recursion.

Usage: program.py MEMORY_MIB FILE [ARGUMENT...]
"""

from __future__ import annotations

import os
import sys

import built
from recursion import RecursionGuard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

    from protocol import Exchange

EXCHANGE_FD = 3


def exchange_if_given() -> Exchange | None:
    """There is one only in a run that is counted or sampled."""
    try:
        os.pwrite(EXCHANGE_FD, b"", 0)
    except OSError:
        return None
    from protocol import Exchange

    return Exchange()


def code_of(file: str) -> CodeType:
    try:
        return built.load_code(exchange_if_given())
    except FileNotFoundError:  # The user's row has a `compile` command of its own.
        with open(file, "rb") as source:
            code: CodeType = compile(source.read(), file, "exec", dont_inherit=True)
        return code


def main() -> None:
    guard = RecursionGuard(int(sys.argv[1]))
    guard.start()
    del sys.argv[:2]
    file = sys.argv[0]
    code = code_of(file)
    built.give_way([os.path.dirname(file)])
    program = sys.modules["__main__"] = type(sys)("__main__")
    vars(program).update(__file__=file, __builtins__=sys.modules["builtins"])
    try:
        exec(code, vars(program))
    except Exception as error:
        built.print_uncaught(error, guard)
        sys.exit(1)


if __name__ == "__main__":
    main()
