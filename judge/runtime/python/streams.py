"""The standard streams and the other files of a program that runs many times in one process."""

from __future__ import annotations

import builtins
import io
import sys
from _weakref import ref
from os import SEEK_END, SEEK_SET, close, dup, dup2, ftruncate, lseek, pread, pwrite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

NAMES = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")
FILE_TYPES = (io.TextIOWrapper, io.BufferedWriter)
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
    def __init__(self, words: set[str]) -> None:
        self.files = [dup(descriptor) for descriptor in range(3)]  # The program may close its own.
        self.first_free = lowest_free_descriptor(self.files[0])
        self.input_size = lseek(0, 0, SEEK_END)
        self.is_empty = [False] * 3
        # A stream is costly to make. One that the program never names, it can only print to.
        self.is_named = [name in words or f"__{name}__" in words for name in NAMES[:3]]
        self.streams: list[Any] = [None] * 3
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

    def make_stream(self, descriptor: int) -> Any:
        """As the interpreter makes it."""
        stream: Any
        if descriptor == 0:
            stream = TextIOWrapper(BufferedReader(FileIO(0, "r", False)), self.encoding,
                                   self.errors, "\n")
        else:
            errors = self.errors if descriptor == 1 else "backslashreplace"
            stream = TextIOWrapper(BufferedWriter(FileIO(descriptor, "w", False)), self.encoding,
                                   errors, "\n", descriptor == 2)
        stream.mode = "w" if descriptor else "r"
        return stream

    def open(self, text: bytes) -> None:
        """Starts a case that has this input."""
        files, streams = self.files, self.streams
        pwrite(files[0], text, 0)
        if len(text) < self.input_size:
            ftruncate(files[0], len(text))
        self.input_size = len(text)
        lseek(files[0], 0, SEEK_SET)
        streams[0] = self.make_stream(0)
        for descriptor in (1, 2):
            if not self.is_empty[descriptor]:
                ftruncate(files[descriptor], 0)
                lseek(files[descriptor], 0, SEEK_SET)
            stream = streams[descriptor]
            if stream is None or self.is_named[descriptor] or stream.closed:
                streams[descriptor] = self.make_stream(descriptor)
        self.programs = dict(zip(NAMES, streams * 2))
        self.give()

    def give(self) -> None:
        vars(sys).update(self.programs)

    def take_back(self) -> None:
        vars(sys).update(self.drivers)

    def flush(self, variables: Iterable[object]) -> bool:
        """Whatever the program has made its output, then its files. False if the first fails."""
        is_flushed = flush(getattr(sys, "stdout", None))
        flush(getattr(sys, "stderr", None))
        # The collector may close a file before it has flushed the buffer around it.
        for file in self.opened:
            flush(file())
        for value in variables:
            if type(value) in FILE_TYPES:
                flush(value)
        return is_flushed

    def close(self) -> bool:
        """Ends a case. False if it has left a descriptor open."""
        flush(self.streams[1])
        flush(self.streams[2])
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
