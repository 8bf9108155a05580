import platformdirs
import pytest

from crowflies.client import connection
from support.flaky_proxy import FlakyProxy
from support.rooms.classes import Host


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(connection, "PAUSES", (0.01,) * 4)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "data"


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


@pytest.fixture
def link(host):
    return f"{host.server.url}/join/{host.code}"


@pytest.fixture
def proxy(shared_server):
    with FlakyProxy(shared_server) as proxy:
        yield proxy
