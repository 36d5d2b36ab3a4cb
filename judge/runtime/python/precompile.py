"""Byte-compiles the other files of this folder into the present one."""

import py_compile
from pathlib import Path

for source in Path(__file__).parent.glob("*.py"):
    py_compile.compile(str(source), source.stem + ".pyc", doraise=True)
