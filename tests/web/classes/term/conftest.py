import time

import pytest

from support.rooms.classes import Host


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
