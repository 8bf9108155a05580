import time

import pytest

from support.rooms.classes import Host
from support.server import Server


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def postgresql_server(postgresql, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class"), database=postgresql.new_database()) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(params=["sqlite", "postgresql"])
def class_server(request):
    """SQLite is tried in process, unless the test is marked `served`. PostgreSQL is served."""
    if request.param == "sqlite" and not request.node.get_closest_marker("served"):
        return request.getfixturevalue("site")
    return request.getfixturevalue(f"{request.param}_server")


@pytest.fixture
def host(class_server):
    return Host.of_new_room(class_server)


@pytest.fixture
def teacher(site):
    """A host in process, so that `wait` moves the server's clock too."""
    return Host.of_new_room(site)


@pytest.fixture
def wait(monkeypatch):
    """Lets that many seconds pass at once."""
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    return skipped.append
