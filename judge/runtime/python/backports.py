"""What pasted classes use of the library of Python 3.10, for older ones such as PyPy 3.9."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator


def pairwise(items: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    rest = iter(items)
    previous = next(rest, None)
    for item in rest:
        yield previous, item
        previous = item


class Keys:
    """The keys of a sequence's items, worked out as they are read."""

    def __init__(self, items: Any, key: Any) -> None:
        self.items, self.key = items, key

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> Any:
        return self.key(self.items[index])


def with_key(search: Any) -> tuple[Any, Any]:
    """One of bisect's searches, and the insertion that goes with it."""

    def find(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> Any:
        return search(a if key is None else Keys(a, key), x, lo, len(a) if hi is None else hi)

    def insert(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
        a.insert(find(a, x if key is None else key(x), lo, hi, key=key), x)

    return find, insert


def install(words: set[str]) -> None:
    """Only what the `words` of the source name, as an import takes time."""
    if "pairwise" in words:
        vars(__import__("itertools"))["pairwise"] = pairwise
    if "key" in words and any(word.startswith(("bisect", "insort")) for word in words):
        names = vars(__import__("bisect"))
        for side in ("_left", "_right", ""):
            names["bisect" + side], names["insort" + side] = with_key(names["bisect" + side])
