"""Counts the steps of code that counting.py has rewritten, and samples the line that it is on."""

from __future__ import annotations

import _thread
import atexit
import builtins
import sys
import time
from itertools import chain, repeat

from protocol import STEPS_SPENT, Exchange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Iterator

# The judge is told the count this often, as the process may be killed.
STEPS_A_REPORT = 1000
SECONDS_A_SAMPLE = 0.001


class StepCounter:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.granted = 0
        self.unused: Iterator[bool] = repeat(True, 0)
        # This runs no Python code until a grant is used up, so a step costs one call of C.
        self.step = chain.from_iterable(iter(self.grant, None)).__next__

    def grant(self) -> Iterator[bool]:
        self.exchange.set_steps(self.granted)
        budget = self.exchange.step_budget
        count = min(STEPS_A_REPORT, budget - self.granted) if budget else STEPS_A_REPORT
        if count <= 0:
            self.exchange.abort(STEPS_SPENT)
        self.granted += count
        self.unused = repeat(True, count)
        return self.unused

    def report(self) -> None:
        self.exchange.set_steps(self.granted - getattr(self.unused, "__length_hint__")())


def is_being_entered(frame: FrameType) -> bool:
    """It is still on its `def`, so the time until now was its caller's."""
    code = frame.f_code
    return frame.f_lineno == code.co_firstlineno and not code.co_name.startswith("<")


def line_in(file: str, frame: FrameType | None) -> int:
    """Of the innermost call that is in the file, or 0."""
    while frame is not None and (frame.f_code.co_filename != file or is_being_entered(frame)):
        frame = frame.f_back
    return frame is not None and frame.f_lineno or 0


class LineSampler:
    """Gives a line all the samples that are due, as a long call of C holds the next one up."""

    def __init__(self, exchange: Exchange, file: str) -> None:
        self.exchange, self.file = exchange, file
        self.main_thread = _thread.get_ident()
        self.sampled_until = time.process_time()
        self.next_look = 0.0

    def charge(self, line: int) -> None:
        due = int((time.process_time() - self.sampled_until) / SECONDS_A_SAMPLE)
        self.sampled_until += due * SECONDS_A_SAMPLE
        for _ in range(due if line else 0):
            self.exchange.add_sample(line)

    def watch(self) -> None:
        """In a thread of its own, which costs the program nothing between samples."""
        while True:
            time.sleep(SECONDS_A_SAMPLE)
            lines = {one: line_in(self.file, frame) for one, frame in sys._current_frames().items()}
            first = lines.pop(self.main_thread, 0)  # Beside another thread, it mostly waits.
            self.charge(max(lines.values(), default=0) or first)

    def step(self) -> bool:
        """In place of counting, for PyPy, which changes threads only at the ends of loops."""
        if time.perf_counter() > self.next_look:
            self.charge(sys._getframe(1).f_lineno)
            self.next_look = time.perf_counter() + SECONDS_A_SAMPLE
        return True


def start(exchange: Exchange, file: str) -> None:
    counter = StepCounter(exchange)
    vars(builtins)["__step__"] = counter.step
    exchange.report_steps = counter.report
    atexit.register(counter.report)
    if not exchange.sample_stacks:
        return
    sampler = LineSampler(exchange, file)
    if sys.implementation.name == "cpython":
        sys.setswitchinterval(SECONDS_A_SAMPLE)
        _thread.start_new_thread(sampler.watch, ())
    else:
        vars(builtins)["__step__"] = sampler.step
