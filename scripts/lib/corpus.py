"""Reads a corpus of statements and solutions, and calls the judge on them.

A corpus is gzipped JSON, one object a line. A statement has `number`, `signature` (the C++
starter), `text` and `html`. A solution has `problem`, `collection`, `extension` and `code`.
"""

import argparse
import gzip
import json
import os
import subprocess
import zlib
from pathlib import Path
from typing import Any

Row = dict[str, Any]

# One problem in so many is held out, by a hash of its number.
HELD_OUT_ONE_IN = 4
LONGEST_CALL_SECONDS = 180


def add_corpus_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("statements", type=Path)
    parser.add_argument("--judge", type=Path, default=Path(__file__).parents[2] / "build/bin/judge")
    parser.add_argument("--part", choices=("held-out", "rest", "all"), default="held-out")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())


def read_part(file: Path, key: str, part: str) -> list[Row]:
    def belongs(row: Row) -> bool:
        is_held_out = zlib.crc32(str(row[key]).encode()) % HELD_OUT_ONE_IN == 0
        return part == "all" or is_held_out == (part == "held-out")

    with gzip.open(file, "rt") as lines:
        return [row for row in map(json.loads, lines) if belongs(row)]


def call(judge: Path, root: Path, *arguments: str) -> Any:
    command = [str(judge), *arguments, "--root", str(root), "--json"]
    try:
        done = subprocess.run(
            command, capture_output=True, timeout=LONGEST_CALL_SECONDS, check=False
        )
        return json.loads(done.stdout)
    except (subprocess.TimeoutExpired, json.JSONDecodeError) as error:
        return {"error": {"message": f"{arguments[0]}: {type(error).__name__}"}}


def import_problem(judge: Path, root: Path, problem: Row, form: str = "text") -> Any:
    """Makes the problem `p` under `root`, and returns what `new` says of it."""
    root.mkdir(exist_ok=True)
    statement, starter = root / "statement", root / "starter.cpp"
    statement.write_text(problem[form])
    starter.write_text(problem["signature"])
    return call(judge, root, "new", "p", f"--statement={statement}", f"--starter={starter}")


def passes_examples(judge: Path, root: Path, solution: Path) -> bool:
    examples = root / "testcases/p/examples.txt"
    result = call(judge, root, "submit", "p", str(solution), "--case", str(examples))
    return bool(result.get("verdict") == "AC")


def cpp_solutions(rows: list[Row]) -> dict[int, list[str]]:
    """For each problem, the first C++ solution of each collection, by the collection's name."""
    found: dict[int, dict[str, str]] = {}
    for row in rows:
        if row["extension"].lstrip(".") == "cpp":
            found.setdefault(int(row["problem"]), {}).setdefault(row["collection"], row["code"])
    return {number: [codes[name] for name in sorted(codes)] for number, codes in found.items()}


def print_shares(counts: list[tuple[str, int]], total: int) -> None:
    for name, count in counts:
        print(f"  {count:5} {count / total:6.1%}  {name}", flush=True)
