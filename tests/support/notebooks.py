"""Running a notebook's cells in order, in this process. They hold plain Python only."""

import ast
import json
from pathlib import Path

STARTER = Path(__file__).resolve().parents[2] / "docs" / "starter.ipynb"


def run(file, edit=lambda source: source):
    """Returns its variables, and the value that each cell would show."""
    variables, shown = {}, []
    for cell in json.loads(file.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            code = ast.parse(edit("".join(cell["source"])))
            last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, file.name, "exec"), variables)
            if last:
                shown.append(eval(compile(ast.Expression(last), file.name, "eval"), variables))
    return variables, shown
