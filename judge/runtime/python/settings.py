"""The state that libraries keep out of sight of snapshot.py, and how each is put back."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    Reset = Callable[[], object]

# By module: the function that reads a setting, and the one that sets it to what was read.
READ_AND_SET = {
    "sys": [("getrecursionlimit", "setrecursionlimit"), ("gettrace", "settrace"),
            ("getprofile", "setprofile"), ("getswitchinterval", "setswitchinterval"),
            ("get_int_max_str_digits", "set_int_max_str_digits")],
    "os": [("getcwd", "chdir")],
    "gc": [("get_debug", "set_debug")],
    "_thread": [("stack_size", "stack_size")],
}

# By module: the functions whose work cannot be undone. A call makes its case the process's last.
IRREVERSIBLE = {
    "sys": "addaudithook",
    "os": "umask",
    "gc": "freeze unfreeze",
    "signal": "signal alarm setitimer pthread_sigmask set_wakeup_fd",
    "time": "tzset",
    "locale": "setlocale",
    "codecs": "register register_error",
    "copyreg": "pickle",
    "importlib": "reload",
    "faulthandler": "enable register dump_traceback_later",
    "tracemalloc": "start",
    "logging": "basicConfig getLogger disable debug info warning error exception critical log",
    "asyncio": "run get_event_loop set_event_loop set_event_loop_policy",
    "numpy": "seterr set_printoptions",
}

SEED_BYTES = 8


def back_to(function: Callable[..., object], *arguments: object) -> Reset:
    return lambda: function(*arguments)


def reset_environment(os: Any) -> list[Reset]:
    return [os.environ.clear, back_to(os.environ.update, dict(os.environ))]


def reset_collector(gc: Any) -> list[Reset]:
    if not hasattr(gc, "set_threshold"):
        return [gc.enable]
    return [gc.enable, back_to(gc.set_threshold, *gc.get_threshold())]


def reset_random(random: Any) -> list[Reset]:
    seed, entropy = random.seed, os.urandom
    return [lambda: seed(int.from_bytes(entropy(SEED_BYTES), "little"))]


def reset_numpy_random(random: Any) -> list[Reset]:
    return [random.seed]


def reset_default_context(decimal: Any) -> list[Reset]:
    default = decimal.DefaultContext
    fields = ("prec", "rounding", "Emin", "Emax", "capitals", "clamp")
    return [back_to(default.traps.update, dict(default.traps)),
            *(back_to(setattr, default, field, getattr(default, field)) for field in fields)]


def reset_context(decimal: Any) -> list[Reset]:
    set_context, new_context = decimal.setcontext, decimal.Context
    return [lambda: set_context(new_context())]


def reset_warnings(warnings: Any) -> list[Reset]:
    return [warnings.resetwarnings, back_to(warnings.filters.extend, list(warnings.filters))]


# A module, a word that the program needs to change its state, and what puts that back.
RESETS: list[tuple[str, str, Callable[[Any], list[Reset]]]] = [
    ("os", "environ", reset_environment),
    ("gc", "gc", reset_collector),
    ("random", "random", reset_random),
    ("numpy.random", "random", reset_numpy_random),
    ("decimal", "DefaultContext", reset_default_context),
    ("decimal", "decimal", reset_context),
    ("warnings", "warnings", reset_warnings),
]


def giving_up(function: Any, give_up: Reset) -> Any:
    def call(*arguments: Any, **options: Any) -> Any:
        give_up()
        return function(*arguments, **options)

    return call


def prepare(name: str, module: Any, words: set[str], give_up: Reset) -> list[Reset]:
    """For a module that has just been loaded: what to call after each case.

    `words` are those of the program's source. What it does not name, it leaves as it is.
    """
    for function in IRREVERSIBLE.get(name, "").split() if name in words else ():
        if hasattr(module, function):
            setattr(module, function, giving_up(getattr(module, function), give_up))
    resets = [back_to(getattr(module, write), getattr(module, read)())
              for read, write in READ_AND_SET.get(name, ())
              if write in words and hasattr(module, read)]
    for owner, word, make in RESETS:
        if owner == name and word in words:
            resets += make(module)
    return resets
