"""Imports contest statements of a corpus.

A statement has `id`, `html`, `samples` and perhaps `text`. A fault has `problem`, `language`,
`wrong` and `right`: a rejected submission, and the accepted one of the same author.
"""

from pathlib import Path
from typing import Any

from corpus import Row, call

EXTENSIONS = {"python": ".py", "java": ".java"}


def import_contest(judge: Path, root: Path, problem: Row, form: str = "html") -> Any:
    """Makes the problem `p` under `root`, and returns what `new` says of it."""
    statement = root / "statement"
    statement.write_text(problem[form])
    return call(judge, root, "new", "p", f"--statement={statement}")


def sample_files(root: Path) -> list[Path]:
    return sorted((root / "testcases/p").glob("*.in"))


def write_program(root: Path, name: str, fault: Row, key: str) -> Path:
    file = root / (name + EXTENSIONS[fault["language"].lower()])
    file.write_text(fault[key])
    return file


def passes(judge: Path, root: Path, program: Path, cases: list[Path]) -> bool:
    """Where several answers are valid, a case can only fail to reject."""
    results = (call(judge, root, "submit", "p", str(program), f"--case={file}") for file in cases)
    return all(result.get("verdict") == "AC" for result in results)
