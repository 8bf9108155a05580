import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FORMATS = ROOT / "docs" / "formats.md"


def test_the_library_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(FORMATS), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_command_line_examples_print_what_they_show():
    (block,) = re.findall(r"```console\n(.*?)```", FORMATS.read_text(encoding="utf-8"), re.S)
    settings = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for example in block.split("$ ")[1:]:
        command, _, shown = example.partition("\n")
        assert subprocess.check_output(command, shell=True, text=True, env=settings) == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
