"""Rewrites a syntax tree so that it calls `__step__` at each step.

A step is a statement, the test of a branch or a loop, an item of a comprehension or a call of a
lambda. So the count is the same in every version of Python, and in every thread.

The call comes after the step's own work, on the same line. The interpreter changes threads only at
calls and loops, so that is where the sampler finds the time of a slow operator such as `in`.
"""

from __future__ import annotations

import ast

STEP = "__step__"
BLOCKS = ("body", "orelse", "finalbody")
# The field of each kind of node whose value is followed by a step.
COUNTED_FIELDS = {"If": "test", "While": "test", "For": "iter", "Match": "subject",
                  "Return": "value", "Lambda": "body"}
FOLLOWED_BY_A_STEP = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Assert, ast.Delete, ast.Expr,
                      ast.Pass)
PRECEDED_BY_A_STEP = (ast.Break, ast.Continue, ast.Raise)


def template(text: str, place: ast.AST) -> ast.expr:
    """The expression, as if it stood at the start of `place`."""
    expression = ast.parse(text, mode="eval").body
    for node in ast.walk(expression):
        vars(node).update(lineno=place.lineno, end_lineno=place.lineno, col_offset=0,
                          end_col_offset=0)
    return expression


def then_step(value: ast.expr) -> ast.expr:
    result = template(f"(None, {STEP}())[0]", value)
    assert isinstance(result, ast.Subscript) and isinstance(result.value, ast.Tuple)
    result.value.elts[0] = value
    return result


def with_steps(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.Expr) and type(statement.value).__name__ in ("Constant", "Str"):
        return [statement]  # It may be a docstring, which `from __future__` has to follow.
    step = ast.copy_location(ast.Expr(template(f"{STEP}()", statement)), statement)
    if isinstance(statement, PRECEDED_BY_A_STEP):
        return [step, statement]
    if isinstance(statement, ast.Return) and statement.value is None:
        return [step, statement]
    return [statement, step] if isinstance(statement, FOLLOWED_BY_A_STEP) else [statement]


def add_steps(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        field = COUNTED_FIELDS.get(type(node).__name__)
        if field and getattr(node, field):
            setattr(node, field, then_step(getattr(node, field)))
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, template(f"{STEP}()", node.iter))
        for block in BLOCKS:
            statements = getattr(node, block, None)
            if isinstance(statements, list):
                statements[:] = [part for one in statements for part in with_steps(one)]
