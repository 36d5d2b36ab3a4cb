"""Answers cases with a Python class, as host.cpp does with a C++ one. See docs/drivers.md.

It starts in the folder that build.py has prepared.
"""

from __future__ import annotations

import os
import sys

import built
from protocol import (FALSE, LIST, NULL, REJECTED, TRUE, Exchange, flush_prints, leave, put,
                      put_integers, put_real, put_string)
from recursion import RecursionGuard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, NoReturn

    import hidden_api

    # A node type: its name, noun and links. See reserved/node_types.h.
    NodeType = dict[str, Any]
    # A scalar's name or a node type, and the number of lists around it.
    Type = tuple[str | NodeType, int]

LEAST_INTEGER, GREATEST_INTEGER = -(2**63), 2**63 - 1


class Rejected(Exception):
    """The result cannot be an answer."""


def link_nodes(values: list[int | None], links: list[str], make: Any) -> Any:
    """A list is a tree with one link a node, so level order serves both."""
    nodes: list[Any] = []
    for i, value in enumerate(values):
        if value is not None:
            nodes.append(make(value))
            if i > 0:
                parent, which = divmod(i - 1, len(links))
                setattr(nodes[parent], links[which], nodes[-1])
    return nodes[0] if nodes else None


def level_order(root: Any, node_type: NodeType) -> list[Any]:
    links = node_type["links"]
    order = [(root, 1)]
    distinct = set()
    for node, depth in order:
        if node is None:
            continue
        if not all(hasattr(node, field) for field in ("val", *links)):
            raise Rejected(f"returned {node!r:.60}, where a {node_type['name']} is wanted")
        distinct.add(id(node))
        if depth > len(distinct):  # A node may be shared. It may not lead back to itself.
            raise Rejected(f"the returned {node_type['noun']} has a cycle")
        order += [(getattr(node, link), depth + 1) for link in links]
    while order and order[-1][0] is None:
        order.pop()
    return [node for node, _ in order]


def are_plain_integers(items: list[Any]) -> bool:
    return (set(map(type, items)) == {int} and LEAST_INTEGER <= min(items)
            and max(items) <= GREATEST_INTEGER)


def write_list(out: bytearray, value: Any, base: str | NodeType, depth: int) -> None:
    if not hasattr(value, "__iter__") or isinstance(value, str) and base != "char":
        raise Rejected(f"returned {value!r:.60}, where a list is wanted")
    items = list(value)
    put(out, LIST, len(items))
    if depth == 1 and base == "integer" and are_plain_integers(items):
        put_integers(out, items)
        return
    for item in items:
        write(out, item, base, depth - 1)


def write(out: bytearray, value: Any, base: str | NodeType, depth: int) -> None:
    if depth > 0:
        write_list(out, value, base, depth)
    elif (base == "integer" and hasattr(value, "__index__")
          and LEAST_INTEGER <= value <= GREATEST_INTEGER):
        put_integers(out, (int(value),))
    elif base == "real" and hasattr(value, "__float__"):
        put_real(out, value)
    elif base == "bool" and value in (False, True):
        out.append(TRUE if value else FALSE)
    elif isinstance(value, str) and (base == "string" or base == "char" and len(value) == 1):
        put_string(out, value.encode("utf-8", "surrogateescape"))
    elif base == "void":
        out.append(NULL)
    elif isinstance(base, dict) and "fields" in base:
        try:
            base["table"].write(out, value, write)
        except (AttributeError, TypeError):
            raise Rejected(f"returned {value!r:.60}, which is not made of {base['name']} objects")
    elif isinstance(base, dict):
        nodes = level_order(value, base)
        put(out, LIST, len(nodes))
        for node in nodes:
            write(out, node and node.val, "void" if node is None else "integer", 0)
    else:
        wanted = "an integer of 64 bits" if base == "integer" else f"a {base}"
        raise Rejected(f"returned {value!r:.60}, where {wanted} is wanted")


class Solution:
    """The module of the user's class, and how to call that."""

    def __init__(self, signature: dict[str, Any], prelude: CodeType, code: CodeType,
                 api: hidden_api.HiddenApi | None) -> None:
        self.signature = signature
        module = sys.modules["solution"] = type(sys)("solution")
        self.names = vars(module)
        self.code = code
        module.__file__ = code.co_filename
        exec(prelude, self.names)
        self.names.update(signature.get("classes", {}))
        self.api = api
        if api is not None:
            api.define(self.names)

    def define(self) -> None:
        exec(self.code, self.names)

    def argument(self, value: Any, base: str | NodeType, depth: int) -> Any:
        if base != "real" and isinstance(base, str):
            return value
        if depth > 0:
            return [self.argument(item, base, depth - 1) for item in value]
        if isinstance(base, str):
            return float(value)
        if "fields" in base:
            return base["table"].node(value, self.names[base["name"]])
        return link_nodes(value, base["links"], self.names[base["name"]])

    def arguments(self, values: list[Any], method: str) -> list[Any]:
        types: list[Type] = self.signature["methods"][method]["parameters"]
        return [self.argument(value, *kind) for value, kind in zip(values, types)]

    def answer_calls(self, calls: list[str], given: list[list[Any]], out: bytearray) -> None:
        own_class, first = self.names[self.signature["class"]], self.arguments(given[0], calls[0])
        instance = self.api.call(own_class, first) if self.api else own_class(*first)
        put(out, LIST, len(calls))
        out.append(NULL)
        for name, own in zip(calls[1:], given[1:]):
            result = getattr(instance, name)(*self.arguments(own, name))
            write(out, result, *self.signature["methods"][name]["result"])

    def answer(self, values: list[Any], out: bytearray, clock: Callable[[], int]) -> int:
        """Returns the time taken, for a function without that of converting its values."""
        signature = self.signature
        if signature["design"]:
            started = clock()
            self.answer_calls(values[0], values[1], out)
            return clock() - started

        name, changed = signature["names"][0], signature["in_place"]
        method = signature["methods"][name]
        arguments = self.arguments(values, name)
        started = clock()
        if self.api:
            result = self.api.call(self.names[signature["class"]], arguments)
        else:
            result = getattr(self.names[signature["class"]](), signature["method"])(*arguments)
        if hasattr(result, "__next__"):  # A generator has its work still to do.
            result = list(result)
        spent = clock() - started
        if changed is None:
            write(out, result, *method["result"])
        elif method["result"][0] == "void":
            write(out, arguments[changed], *method["parameters"][changed])
        elif not isinstance(result, int):
            raise Rejected(f"returned {result!r:.60}, where a length is wanted")
        elif 0 <= result <= len(arguments[changed]):
            write(out, arguments[changed][:result], *method["parameters"][changed])
        else:
            raise Rejected("the returned length lies outside the array")
        return spent


def attach_table(signature: dict[str, Any]) -> None:
    """Gives each node type of the signature the one table that they share."""
    from node_table import NodeTable

    table = NodeTable(signature["table"])
    signature["classes"] = table.classes
    for method in signature["methods"].values():
        for base, _ in [*method["parameters"], method["result"]]:
            if isinstance(base, dict):
                base["table"] = table


def serve(exchange: Exchange) -> None:
    signature, prelude = built.load("call")
    if "table" in signature:
        attach_table(signature)
    code = built.load_code(exchange)
    if sys.version_info < (3, 10):
        import backports

        backports.install(built.load("words"))
    api = None
    if "api" in signature:
        from hidden_api import HiddenApi

        def reject(reason: str) -> NoReturn:
            exchange.abort(REJECTED, reason)

        api = HiddenApi(built.load("api"), signature["api"]["budgets"], reject)
    if exchange.reset_cases:
        from snapshot import Snapshot
    built.give_way([os.getcwd(), os.path.dirname(code.co_filename)])
    if exchange.unbuffered:
        sys.stdout = open(1, "w", buffering=1, closefd=False)
    snapshot = Snapshot(built.load("words")) if exchange.reset_cases else None

    solution = None
    for case in exchange.cases():
        values = []
        while not case.done():
            values.append(case.value())
        spent = 0
        if solution is None:
            solution = Solution(signature, prelude, code, api)
            started = exchange.clock()
            solution.define()
            spent = exchange.clock() - started
        answer = bytearray()
        try:
            spent += solution.answer(values, answer, exchange.clock)
        except Rejected as reason:
            exchange.abort(REJECTED, str(reason))
        exchange.record(spent, answer)
        if snapshot is not None:
            flush_prints()
            solution = None
            if not snapshot.restore():
                return


def main() -> None:
    exchange = Exchange()
    guard = RecursionGuard(exchange.memory_limit >> 20)
    guard.start()
    try:
        serve(exchange)
    except Exception as error:
        flush_prints()
        built.print_uncaught(error, guard)
        leave(1)
    leave(0)


if __name__ == "__main__":
    main()
