"""Runs a problem's hidden API beside a Python class. See docs/hidden-apis.md."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, NoReturn


class Hidden:
    """The API keeps a case's data in its attributes."""


class HiddenApi:
    def __init__(self, code: CodeType, budgets: dict[str, int],
                 reject: Callable[[str], NoReturn]) -> None:
        """`reject` ends the process, since a solution could catch an exception."""
        self.code = code
        self.stated = budgets
        self.end = reject
        self.budgets: dict[str, int] = {}
        self.calls: dict[str, int] = {}
        self.names: dict[str, Any] = {}

    def define(self, solution_names: dict[str, Any]) -> None:
        """Gives the solution the API's public names."""
        given = {
            **solution_names, "hidden": Hidden(), "reject": self.reject,
            "count_call": self.count_call, "limit_calls": self.limit_calls,
            "item": lambda items, index: items[index], "equal": lambda a, b: a == b,
            "copy_of": list, "letters": lambda count: [" "] * (count + 1024),
        }
        self.names = dict(given)
        exec(self.code, self.names)
        for name, value in self.names.items():
            if value is not given.get(name) and name[0] != "_" and name != "call_solution":
                solution_names[name] = value

    def call(self, solution_class: type, arguments: list[Any]) -> Any:
        self.budgets, self.calls = dict(self.stated), {}
        return self.names["call_solution"](solution_class, *arguments)

    def reject(self, *words: object) -> NoReturn:
        self.end(" ".join(map(str, words)))

    def limit_calls(self, function: str, most: int) -> None:
        self.budgets[function] = min(most, self.budgets.get(function, most))

    def count_call(self, function: str) -> None:
        if function in self.budgets:
            calls = self.calls[function] = self.calls.get(function, 0) + 1
            if calls > self.budgets[function]:
                self.end(f"stopped at call {calls} to {function}: the budget is {calls - 1}")
