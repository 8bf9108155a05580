import subprocess
import sys

import crowflies


def packages_loaded_by(code, stdin=""):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], input=stdin, text=True)
    return {name.split(".")[0] for name in output.split()}


def test_every_public_name_is_there_and_no_other():
    assert [getattr(crowflies, name).__name__ for name in crowflies.__all__] == crowflies.__all__
    assert set(crowflies.__all__) <= set(dir(crowflies))
    assert not hasattr(crowflies, "longest_line")


def test_the_library_imports_no_server():
    loaded = packages_loaded_by("from crowflies import *; from crowflies.kata import *")
    assert "highspy" in loaded
    assert not loaded & {"flask", "gevent", "sqlalchemy"}


def test_solving_a_minefield_imports_nothing_heavy():
    code = "from crowflies.cli import main; main(['solve', 'minefield'], standalone_mode=False)"
    loaded = packages_loaded_by(code, stdin="1 1")
    assert "click" in loaded
    assert not loaded & {"flask", "gevent", "numpy", "highspy", "rich", "msgspec"}
