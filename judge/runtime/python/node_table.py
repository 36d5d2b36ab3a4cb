"""Between a table of nodes and a solution's objects. docs/drivers.md has the form of a table."""

from __future__ import annotations

from protocol import LIST, put, put_integers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

NO_NODE = -1


class NestedInteger:
    """The site's interface."""

    def __init__(self, value: int | None = None) -> None:
        self.heldInteger = value or 0
        self.holdsInteger = value is not None
        self.heldList: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self.holdsInteger

    def getInteger(self) -> int | None:
        return self.heldInteger if self.holdsInteger else None

    def setInteger(self, value: int) -> None:
        self.heldInteger, self.holdsInteger, self.heldList = value, True, []

    def add(self, item: NestedInteger) -> None:
        self.holdsInteger = False
        self.heldList.append(item)

    def getList(self) -> list[NestedInteger] | None:
        return None if self.holdsInteger else self.heldList


class NodeTable:
    """The nodes of the present case."""

    def __init__(self, node_type: dict[str, Any]) -> None:
        self.name: str = node_type["name"]
        self.fields = [(field["name"], field["holds"]) for field in node_type["fields"]]
        self.classes = {self.name: globals()[self.name]} if node_type["has_methods"] else {}
        self.given: list[Any] = []
        self.watched: list[Any] = []

    def node(self, value: list[Any], node_class: Any) -> Any:
        table, row = value
        if table is not None:
            rows, watched = table
            self.read(rows, watched, node_class)
        return None if row == NO_NODE else self.given[row]

    def read(self, rows: list[list[Any]], watched: list[int], node_class: Any) -> None:
        try:
            self.given = [node_class(0) for _ in rows]
        except TypeError:  # The solution's own class wants other arguments.
            self.given = [node_class.__new__(node_class) for _ in rows]
        linked = [*self.given, None]  # So that NO_NODE indexes None.
        for (name, holds), column in zip(self.fields, zip(*rows)):
            for node, value in zip(self.given, column):
                if holds == "link":
                    value = linked[value]
                elif holds == "links":
                    value = [linked[row] for row in value]
                setattr(node, name, value)
        self.watched = [linked[row] for row in watched]

    def write(self, out: bytearray, result: Any,
              write_plain: Callable[[bytearray, Any, str, int], None]) -> None:
        """Raises an AttributeError or a TypeError if something is linked that is no node."""
        reached: list[Any] = []
        rows = {id(None): NO_NODE}

        def row_of(node: Any) -> int:
            if id(node) not in rows:
                rows[id(node)] = len(reached)
                reached.append(node)
            return rows[id(node)]

        put(out, LIST, 2)
        put_integers(out, (row_of(result),))
        for node in self.watched:
            row_of(node)
        origins = {id(node): row for row, node in enumerate(self.given)}
        body = bytearray()
        for node in reached:
            put(body, LIST, len(self.fields) + 1)
            for name, holds in self.fields:
                value = getattr(node, name)
                if holds == "link":
                    put_integers(body, (row_of(value),))
                elif holds == "links":
                    write_plain(body, [row_of(item) for item in value or ()], "integer", 1)
                elif holds == "integers":
                    write_plain(body, value, "integer", 1)
                else:
                    write_plain(body, bool(value) if holds == "bool" else value, holds, 0)
            put_integers(body, (origins.get(id(node), NO_NODE),))
        put(out, LIST, len(reached))
        out += body
