"""Allows deep recursion, and ends endless recursion as a stack overflow.

A RecursionError that is a million calls deep takes more time and memory to unwind than a run has.
So the interpreter's own limit is lifted, and a timer checks the depth and exits without unwinding.
"""

import _thread
import atexit
import os
import resource
import sys
from _operator import attrgetter

TYPE_CHECKING = False  # Importing typing or signal would double the cost of a process.
if TYPE_CHECKING:
    import signal
    from types import FrameType, TracebackType
    from typing import Any, NoReturn
else:
    import _signal as signal

# Unless the program sets a limit, it may make one call for each so many bytes of its memory.
BYTES_A_CALL = 250
# With a call for each so many bytes, recursion is what has used up the memory.
BYTES_A_LARGE_CALL = 1200
# A lower limit is left to the interpreter. Its error unwinds quickly, and the program may catch it.
LEAST_TIMED_LIMIT = 100_000
NO_LIMIT = 10**9
OWN_CALLS = 10  # This many calls of the judge's own may be on the stack beside the program's.
SECONDS_A_CHECK = 0.004
CALLS_SHOWN = 5

set_interpreter_limit = sys.setrecursionlimit
get_interpreter_limit = sys.getrecursionlimit
exit_at_once = os._exit  # A lasting process gives the program another.


def exit_with_overflow(reason: str) -> "NoReturn":
    """crash.cpp takes the last line, from "stack overflow" on, as the verdict's message."""
    try:
        os.write(2, f"RecursionError: stack overflow: {reason}\n".encode())
        sys.stdout.flush()
    finally:
        exit_at_once(1)


def print_innermost_calls(frame: "FrameType") -> None:
    lines = ""
    for _ in range(CALLS_SHOWN):
        frame = frame.f_back or frame  # The innermost one may not have reached its first line.
        code = frame.f_code
        line = frame.f_lineno or code.co_firstlineno
        lines = f'  File "{code.co_filename}", line {line}, in {code.co_name}\n' + lines
    os.write(2, os.fsencode("\nTraceback (most recent call last):\n  ...\n" + lines))


def is_this_thread_deeper(calls: int) -> bool:
    """Takes constant time: the interpreter refuses a limit below the present depth."""
    limit = get_interpreter_limit()
    try:
        set_interpreter_limit(calls)
    except RecursionError:
        return True
    set_interpreter_limit(limit)
    return False


def has_callers(frame: "FrameType", count: int) -> bool:
    """Walks the stack in one call of C, so that its thread cannot go on meanwhile."""
    try:
        attrgetter("f_back." * count + "f_code")(frame)
    except AttributeError:
        return False
    return True


class RecursionGuard:
    def __init__(self, memory_mib: int) -> None:
        self.memory_mib = memory_mib
        self.limit = get_interpreter_limit()
        self.is_checking = False

    def start(self) -> None:
        usual_limit = min(max((self.memory_mib << 20) // BYTES_A_CALL, 1000), NO_LIMIT)
        if sys.implementation.name != "cpython":
            self.limit = usual_limit
            set_interpreter_limit(usual_limit)
            return
        self.set_limit(usual_limit)
        vars(sys).update(setrecursionlimit=self.set_limit, getrecursionlimit=lambda: self.limit)
        for name in ("start_new_thread", "start_joinable_thread"):
            if hasattr(_thread, name):
                self.wrap_thread_starter(name)
        signal.signal(signal.SIGPROF, self.on_timer)
        signal.setitimer(signal.ITIMER_PROF, SECONDS_A_CHECK, SECONDS_A_CHECK)
        # The interpreter drops its handlers as it exits, and the signal would then kill it.
        atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)

    def set_limit(self, limit: int) -> None:
        set_interpreter_limit(limit + OWN_CALLS if limit < LEAST_TIMED_LIMIT else NO_LIMIT)
        self.limit = min(limit, NO_LIMIT)

    def wrap_thread_starter(self, name: str) -> None:
        """Only the main thread runs handlers, so the others must leave the signal to it."""
        start = getattr(_thread, name)

        def start_guarded(*arguments: "Any", **options: "Any") -> "Any":
            threading = vars(sys.modules.get("threading", _thread))
            if threading.get("excepthook", self) is getattr(_thread, "_excepthook", None):
                threading["excepthook"] = self.on_thread_error
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])
            try:
                return start(*arguments, **options)
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

        setattr(_thread, name, start_guarded)
        if "threading" in sys.modules:  # It keeps a copy.
            setattr(sys.modules["threading"], "_" + name, start_guarded)

    def on_timer(self, _signal: int, frame: "FrameType | None") -> None:
        if self.is_checking:  # A check may outlast the timer's period.
            return
        self.is_checking = True
        try:
            self.check(frame)
        finally:
            self.is_checking = False

    def check(self, frame: "FrameType | None") -> None:
        memory_is_full = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > self.memory_mib << 10
        deep = (self.memory_mib << 20) // BYTES_A_LARGE_CALL
        # The quick test lowers the limit for a moment, which another thread might run into.
        if _thread._count() == 0 and frame is not None:
            if self.limit >= LEAST_TIMED_LIMIT and is_this_thread_deeper(self.limit + OWN_CALLS):
                self.stop(frame, self.describe_limit())
            if memory_is_full and is_this_thread_deeper(deep):
                self.stop(frame, self.describe_memory())
        elif memory_is_full:
            signal.setitimer(signal.ITIMER_PROF, 0)  # The walk is slow, and the run has failed.
            for innermost in sys._current_frames().values():
                # Each step allocates, and the run is killed not far past its limit.
                if has_callers(innermost, deep // 2):
                    self.stop(innermost, self.describe_memory())

    def stop(self, frame: "FrameType", reason: str) -> "NoReturn":
        print_innermost_calls(frame)
        exit_with_overflow(reason)

    def describe_memory(self) -> str:
        return f"recursion filled {self.memory_mib} MiB of memory, so it is probably endless"

    def describe_limit(self) -> str:
        if self.limit < LEAST_TIMED_LIMIT:
            return f"deeper than the recursion limit of {self.limit:,} calls"
        return f"more than {self.limit:,} calls deep, so probably endless recursion"

    def exit_if_overflow(self, error: BaseException, traceback: "TracebackType | None") -> None:
        """For an uncaught error that has been printed. Says which limit a RecursionError met."""
        if not isinstance(error, RecursionError):
            return
        sys.stderr.flush()
        depth = 0
        while traceback:
            depth, traceback = depth + 1, traceback.tb_next
        if sys.version_info >= (3, 12) and depth + OWN_CALLS < self.limit:
            exit_with_overflow(
                f"Python {sys.version.split()[0]} has a fixed limit on recursion through C code, "
                f"such as @cache, and reached it after {depth:,} calls"
            )
        exit_with_overflow(self.describe_limit())

    def on_thread_error(self, failure: "Any") -> None:
        getattr(_thread, "_excepthook")(failure)
        self.exit_if_overflow(failure.exc_value, failure.exc_traceback)
