import pytest

from support.classes import Host
from support.postgresql import new_database, postgresql  # noqa: F401
from support.server import Server


@pytest.fixture(scope="session")
def class_server(new_database, tmp_path_factory):  # noqa: F811
    with Server(tmp_path_factory.mktemp("class"), database=new_database()) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def host(class_server):
    return Host.of_new_room(class_server)
