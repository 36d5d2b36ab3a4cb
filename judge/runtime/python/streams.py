"""The standard streams and the other files of a program that runs many times in one process."""

from __future__ import annotations

import builtins
import io
import sys
from _weakref import ref
from os import SEEK_END, SEEK_SET, close, dup, dup2, ftruncate, lseek, pread, pwrite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

NAMES = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")
FileIO, TextIOWrapper = io.FileIO, io.TextIOWrapper
BufferedReader, BufferedWriter = io.BufferedReader, io.BufferedWriter
plain_open = io.open


def flush(stream: Any) -> bool:
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except Exception:
        return False
    return True


def lowest_free_descriptor(any_open: int) -> int:
    descriptor = dup(any_open)
    close(descriptor)
    return descriptor


class Streams:
    def __init__(self) -> None:
        self.files = [dup(descriptor) for descriptor in range(3)]  # The program may close its own.
        self.first_free = lowest_free_descriptor(self.files[0])
        self.input_size = lseek(0, 0, SEEK_END)
        self.is_empty = [False] * 3
        self.drivers = {name: getattr(sys, name) for name in NAMES}
        self.programs: dict[str, Any] = {}
        self.encoding, self.errors = sys.stdin.encoding, sys.stdin.errors
        self.opened: list[Callable[[], Any]] = []
        vars(builtins)["open"] = vars(io)["open"] = self.open_file

    def open_file(self, *arguments: Any, **options: Any) -> Any:
        """Stands in for `open`. A file left open could close a descriptor of a later case."""
        file = plain_open(*arguments, **options)
        # CPython closes a file as it is dropped, which programs rely on. PyPy does so later.
        if sys.implementation.name == "cpython":
            self.opened.append(ref(file))
        else:
            self.opened.append(lambda: file)
        return file

    def open(self, text: bytes) -> None:
        """Starts a case that has this input."""
        files = self.files
        pwrite(files[0], text, 0)
        if len(text) < self.input_size:
            ftruncate(files[0], len(text))
        self.input_size = len(text)
        for descriptor, file in enumerate(files):
            if descriptor > 0 and not self.is_empty[descriptor]:
                ftruncate(file, 0)
            lseek(file, 0, SEEK_SET)
        encoding, errors = self.encoding, self.errors
        streams = (
            TextIOWrapper(BufferedReader(FileIO(0, "r", False)), encoding, errors, "\n"),
            TextIOWrapper(BufferedWriter(FileIO(1, "w", False)), encoding, errors, "\n"),
            TextIOWrapper(BufferedWriter(FileIO(2, "w", False)), encoding, "backslashreplace", "\n",
                          True))
        streams[0].mode, streams[1].mode, streams[2].mode = "r", "w", "w"
        self.programs = dict(zip(NAMES, streams * 2))
        self.give()

    def give(self) -> None:
        vars(sys).update(self.programs)

    def take_back(self) -> None:
        vars(sys).update(self.drivers)

    def flush(self) -> bool:
        """Whatever the program has made its output. False if that fails."""
        flush(getattr(sys, "stderr", None))
        return flush(getattr(sys, "stdout", None))

    def close(self) -> bool:
        """Ends a case. False if it has left a descriptor open."""
        flush(self.programs["stdout"])
        flush(self.programs["stderr"])
        self.programs = {}
        while self.opened:
            file = self.opened.pop(0)()
            try:
                if file is not None:
                    file.close()
            except (OSError, ValueError):  # Its descriptor is closed, or its buffer detached.
                pass
        for descriptor, file in enumerate(self.files):
            dup2(file, descriptor)
        return lowest_free_descriptor(0) == self.first_free

    def written(self, descriptor: int) -> bytes:
        file = self.files[descriptor]
        size = lseek(file, 0, SEEK_END)
        self.is_empty[descriptor] = size == 0
        return pread(file, size, 0) if size > 0 else b""
