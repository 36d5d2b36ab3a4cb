"""Runs a whole program many times in one process. See "Whole programs" in docs/drivers.md."""

from __future__ import annotations

import _thread
import atexit
import builtins
import gc
import os
import resource
import sys

import built
from protocol import Exchange, Reader, exit_at_once, put_integers, put_string
from recursion import RecursionGuard
from snapshot import Snapshot
from streams import Streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

FAILED_TO_FLUSH = 120  # The interpreter's exit status for that.
# Elsewhere a collection takes milliseconds, and an exit runs no `__del__`.
COLLECTS_AT_EXIT = sys.implementation.name == "cpython"
if COLLECTS_AT_EXIT:
    collect, freeze = gc.collect, gc.freeze  # Before settings.py or the program replaces them.


class Exited(BaseException):
    """Unwinds a program that has called os._exit. Its answer is settled by then."""


def status_of(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


class LastingProgram:
    def __init__(self) -> None:
        self.exchange = Exchange()
        self.guard = RecursionGuard(self.exchange.memory_limit >> 20)
        self.guard.start()
        self.code = built.load_code(self.exchange)
        atexit._clear()  # From now on they are the program's.
        self.file = self.code.co_filename
        built.give_way([os.path.dirname(self.file)])
        self.main_thread = _thread.get_ident()
        self.started = 0
        self.early_answer: bytearray | None = None
        words = built.load("words")
        self.streams = Streams(words)
        vars(os)["_exit"] = self.exit_early
        self.no_program = sys.modules["__main__"] = type(sys)("__main__")
        self.snapshot = Snapshot(words)
        self.frozen_modules = 0

    def answer(self, status: int) -> bytearray:
        answer = bytearray()
        put_integers(answer, (status,))
        put_string(answer, self.streams.written(1))
        put_string(answer, self.streams.written(2))
        return answer

    def record(self, answer: bytearray) -> None:
        # A leak of the cases before may be the cause, so a fresh process has to decide.
        if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10 > self.exchange.memory_limit:
            exit_at_once(1)
        self.exchange.record(self.exchange.clock() - self.started, answer)

    def exit_early(self, status: int) -> NoReturn:
        """Stands in for os._exit."""
        if self.early_answer is None:
            self.early_answer = self.answer(status & 0xFF)
            if _thread.get_ident() == self.main_thread and _thread._count() == 0:
                raise Exited
        self.record(self.early_answer)
        exit_at_once(0)

    def execute(self, names: dict[str, object]) -> int:
        try:
            exec(self.code, names)
        except SystemExit as request:
            return status_of(request)
        except Exited:
            pass
        except BaseException as error:
            built.print_uncaught(error, self.guard)
            return 1
        return 0

    def join_threads(self) -> None:
        threading = sys.modules.get("threading")
        if threading is None:
            return
        if getattr(threading, "_threading_atexits", None):  # A pool waits to be told of the exit.
            self.snapshot.give_up()
            threading._shutdown()
        first = threading.current_thread()
        while True:
            others = [one for one in threading.enumerate() if one is not first and not one.daemon]
            if not others:
                return
            others[0].join()

    def freeze_libraries(self) -> None:
        """Keeps what stays loaded out of the collection that follows each case."""
        if COLLECTS_AT_EXIT and len(self.snapshot.modules) != self.frozen_modules:
            self.frozen_modules = len(self.snapshot.modules)
            freeze()

    def run_to_exit(self) -> int:
        """In the order of the interpreter's own exit."""
        program = sys.modules["__main__"] = type(sys)("__main__")
        names = vars(program)
        names["__file__"], names["__builtins__"] = self.file, builtins
        status = self.execute(names)
        if _thread._count() > 0 and self.early_answer is None:
            self.join_threads()
        if atexit._ncallbacks() > 0:
            if _thread._count() > 0:  # A handler may end them by shutting their library down.
                self.snapshot.give_up()
            atexit._run_exitfuncs()
            atexit._clear()
        is_flushed = self.streams.flush(names.values())
        sys.modules["__main__"] = self.no_program
        return status if is_flushed else FAILED_TO_FLUSH

    def run_case(self, case: Reader) -> bool:
        """False if no case can follow."""
        self.freeze_libraries()
        self.started = self.exchange.clock()
        self.early_answer = None
        own_arguments, sys.argv = sys.argv, [self.file, *case.value()]
        self.streams.open(case.string())
        status = self.run_to_exit()
        sys.argv = own_arguments
        self.streams.take_back()
        is_restored = self.snapshot.restore()
        if COLLECTS_AT_EXIT:
            self.streams.give()  # A `__del__` may print.
            collect()
            self.streams.take_back()
        is_restored &= self.streams.close()
        answer = self.answer(status)
        self.record(self.early_answer or answer)
        return is_restored


def main() -> None:
    program = LastingProgram()
    for case in program.exchange.cases():
        if not program.run_case(case):
            break
    exit_at_once(0)


if __name__ == "__main__":
    main()
