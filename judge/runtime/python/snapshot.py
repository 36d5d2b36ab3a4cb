"""Undoes what a case has done to the interpreter and to the modules that stay loaded.

Comparing every module after every case would take far longer than a small case does. But a program
has to name what it changes, as in `collections.Counter.total = ...` or `sys.path.append(...)`. So
only what the words of its source lead to is copied, before the program can touch it.
"""

from __future__ import annotations

import _thread
import builtins
import io
import os
import sys

import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable

CONTAINERS = (dict, list, set)
HEAP_TYPE, IMMUTABLE_TYPE = 1 << 9, 1 << 8  # Flags of a class.
MISSING = object()


def is_same(present: Any, copy: Any) -> bool:
    try:
        return bool(present == copy)
    except Exception:  # The program has put something there that refuses to be compared.
        return False


def restore_container(container: Any, copy: Any) -> None:
    if isinstance(container, list):
        container[:] = copy
        return
    # Never emptied, as it may hold the built-in names that this code runs on.
    container.update(copy)
    remove = container.pop if isinstance(container, dict) else container.remove
    for key in [key for key in container if key not in copy]:
        remove(key)


def restore_class(kind: type, copy: dict[str, Any]) -> None:
    for name in vars(kind).keys() - copy.keys():
        type.__delattr__(kind, name)
    for name, value in copy.items():
        if vars(kind).get(name, MISSING) is not value:
            type.__setattr__(kind, name, value)


class Snapshot:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = {*words, "builtins"}
        self.folder = os.getcwd() + "/"
        self.can_restore = True
        self.seen: dict[int, object] = {id(sys.modules): sys.modules}
        # Each of these has its copy at the same place in the other list.
        self.containers: list[Any] = []
        self.copies: list[Any] = []
        self.classes: list[tuple[type, dict[str, Any]]] = []
        self.resets: list[settings.Reset] = []
        self.modules: dict[str, Any] = {}
        self.imports_under_way = 0
        self.plain_import = builtins.__import__
        vars(builtins)["__import__"] = self.import_and_copy
        self.add_modules(list(sys.modules))

    def is_the_programs(self, names: dict[str, Any]) -> bool:
        """Whether these are the globals of one of the user's own modules."""
        places = [names["__file__"]] if names.get("__file__") else names.get("__path__", ())
        return any(os.path.abspath(place).startswith(self.folder) for place in places)

    def is_named(self, module: str) -> bool:
        return self.words.issuperset(module.split("."))

    def import_and_copy(self, name: str, globals: Any = None, locals: Any = None,
                        fromlist: Any = (), level: int = 0) -> Any:
        count = len(sys.modules)
        self.imports_under_way += 1
        try:
            return self.plain_import(name, globals, locals, fromlist, level)
        finally:
            self.imports_under_way -= 1
            # A library that is still being loaded has yet to finish its own set-up.
            if len(sys.modules) != count and (
                    self.imports_under_way == 0 or self.is_the_programs(globals or {})):
                self.add_modules([name for name in sys.modules if name not in self.modules])

    def add_modules(self, names: list[str]) -> None:
        libraries = {name: sys.modules[name] for name in names}
        libraries = {name: one for name, one in libraries.items() if self.is_library(one)}
        self.modules.update(libraries)
        for name, module in libraries.items():
            parent, _, child = name.rpartition(".")
            self.accept(getattr(sys.modules.get(parent), "__dict__", None), child, module)
            self.resets += settings.prepare(name, module, self.words, self.give_up)
        for name, module in libraries.items():
            if self.is_named(name):
                self.watch(module)

    def is_library(self, module: Any) -> bool:
        return not self.is_the_programs(getattr(module, "__dict__", {}))

    def accept(self, container: Any, key: str, value: Any) -> None:
        """Makes an entry part of the snapshot, if it is there."""
        for watched, copy in zip(self.containers, self.copies):
            if watched is container and container.get(key) is value:
                copy[key] = value

    def watch(self, thing: Any) -> None:
        if id(thing) in self.seen:
            return
        self.seen[id(thing)] = thing
        if type(thing) in CONTAINERS:
            copy = thing.copy()
            self.containers.append(thing)
            self.copies.append(copy)
        elif isinstance(thing, type):
            copy = dict(vars(thing))
            if thing.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE:
                self.classes.append((thing, copy))
        elif isinstance(thing, io.IOBase):  # The driver replaces the streams.
            return
        else:
            names = getattr(thing, "__dict__", None)
            if type(names) is dict:
                self.watch(names)
            return
        if isinstance(copy, dict):
            for word in self.words.intersection(copy):
                self.watch(copy[word])

    def give_up(self) -> None:
        self.can_restore = False

    def restore_modules(self) -> None:
        """Drops the user's own modules, and what the program has put among them."""
        for name in sys.modules.keys() - self.modules.keys():
            module = sys.modules[name]
            if getattr(module, "__spec__", None) is None or not self.is_library(module):
                del sys.modules[name]
            elif self.is_named(name):  # It came by way of importlib, and there is no copy.
                self.give_up()
            else:
                self.modules[name] = module
        sys.modules.update(self.modules)

    def restore(self) -> bool:
        """False if the next case needs another process."""
        # One call of C compares them all, and most cases change none.
        if not is_same(self.containers, self.copies):
            for container, copy in zip(self.containers, self.copies):
                if not is_same(container, copy):
                    restore_container(container, copy)
        if not is_same(sys.modules, self.modules):
            self.restore_modules()
        for kind, copy in self.classes:
            if not is_same(vars(kind), copy):
                restore_class(kind, copy)
        for reset in self.resets:
            reset()
        return self.can_restore and _thread._count() == 0
