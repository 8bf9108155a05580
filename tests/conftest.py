import gc
import itertools
import os
import sys
from ipaddress import IPv4Address
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from support.in_process import InProcess, Visitor
from support.postgresql import new_database, postgresql  # noqa: F401
from support.programs import QUICK
from support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws constants from whatever source has been imported, so a test's examples
# would depend on the tests before it. It has no setting for this.
assert not providers._local_constants
providers._get_local_constants = lambda: providers._local_constants

_addresses = (str(IPv4Address("127.1.0.1") + number) for number in itertools.count())


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="start no browser, server or installer")


def pytest_configure(config):
    # Containers often forbid it, and every server and worker would then compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # Replays and tables make millions of objects, and hardly a cycle among them.
    gc.set_threshold(50_000)
    if config.getoption("--quick"):
        os.environ[QUICK] = "1"


def pytest_ignore_collect(collection_path, config):
    if config.getoption("--quick") and collection_path == Path(__file__).with_name("browser"):
        return True
    return None


def pytest_collection_finish():
    """The collector need not walk every library and every test again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public test files are not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def site(shared_site, caplog):
    """For testing routes. It is in process and shared, and any crash in it fails the test."""
    yield Visitor(shared_site.app, next(_addresses))
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One process for every test that needs sockets, and neither stops it nor needs it empty."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log, server.log
