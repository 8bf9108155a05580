"""A built wheel, installed outside the checkout, holds the whole game."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests

from support.programs import not_quick

ROOT = Path(__file__).resolve().parents[1]
HAS_COMPILER = shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0])


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], text=True, **options)


@pytest.fixture(scope="module", params=["compiled", "plain"])
def engine(request):
    not_quick("an installer")
    if request.param == "compiled" and not HAS_COMPILER:
        pytest.skip("there is no C compiler")
    if request.param == "plain" and os.name == "nt" and HAS_COMPILER:
        pytest.skip("the compiler cannot be hidden on Windows")
    return request.param


@pytest.fixture(scope="module")
def wheel(engine, tmp_path_factory):
    """Built from the source distribution, which shows that this is complete too."""
    folder = tmp_path_factory.mktemp("built")
    compiler = {"CC": str(folder / "no-compiler")} if engine == "plain" else {}
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT, env=os.environ | compiler)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """How to start a process that finds the installed copy before any other."""
    target = tmp_path_factory.mktemp("installed")
    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "-t", target, wheel)
    return {"cwd": target, "env": os.environ | {"PYTHONPATH": str(target)}}


def test_the_wheel_holds_the_pages_and_is_compiled_where_it_can_be(wheel, engine):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assets = [path for top in ("static", "templates") for path in (ROOT / top).rglob("*.*")]
    assert assets
    assert {f"crowflies/{path.relative_to(ROOT).as_posix()}" for path in assets} <= names
    binaries = [name for name in names if name.endswith((".so", ".pyd"))]
    assert len(binaries) == (engine == "compiled")
    assert wheel.name.endswith("-none-any.whl") == (engine == "plain")


def test_the_installed_copy_solves(installed, engine):
    code = "from crowflies.algorithms.grids.quick import engine; print(engine.__file__)"
    module = Path(python("-c", code, **installed).strip())
    assert module.is_relative_to(installed["cwd"])
    assert module.name.startswith(f"_{engine}.")
    assert python("-m", "crowflies", "solve", "minefield", input="1 1 1", **installed) == "2\n"


def test_the_installed_copy_serves_the_game(installed, tmp_path):
    options = [
        "--port=0",
        f"--database=sqlite:///{tmp_path / 'db'}",
        "--instructor-key=" + "k" * 24,
    ]
    command = [sys.executable, "-m", "crowflies", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **installed) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address = next(filter(None, found))[0]
            assert_plays(address)
        finally:
            server.terminate()


def assert_plays(address):
    def fetch(path, body=None):
        method = "POST" if body else "GET"
        reply = requests.request(method, urljoin(address, path), json=body, timeout=30)
        reply.raise_for_status()
        return reply

    fetch("/healthz")
    board = fetch("/api/boards", {"puzzle": "maze", "text": "SE"}).json()["id"]
    page = fetch(f"/play/{board}").text
    assets = re.findall(r'(?:src|href)="([^"]*\.(?:js|css))[?"]', page)
    assert "<canvas" in page
    assert assets
    assert all(fetch(asset).content for asset in assets)
    verdict = fetch(f"/api/boards/{board}/check", {"route": [[0, 0], [1, 0]]}).json()
    assert verdict["verdict"] == "shortest"
