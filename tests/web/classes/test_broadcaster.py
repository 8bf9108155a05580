from unittest.mock import Mock

import gevent
import pytest

from crowflies.errors import UnavailableError
from crowflies.rooms.room import Room
from crowflies.rooms.views.state import epoch
from crowflies.web.classes.broadcaster import Broadcaster, Subscriber


def test_a_subscriber_whose_first_state_cannot_be_made_is_forgotten():
    room, connection = Mock(code="ABCDEF"), Mock()
    broadcaster = Broadcaster(Mock(), view=Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        broadcaster.enter(room, Subscriber(connection, Mock(), greeting={}))
    broadcaster.changed(room.code, None)
    gevent.sleep(0)
    assert connection.mock_calls == []


def test_a_view_that_could_not_be_shown_is_tried_again_though_nothing_changes(monkeypatch):
    monkeypatch.setattr("crowflies.web.classes.broadcaster.LOOK_SECONDS", 0.01)
    room, subscriber = Room("ABCDEF"), Mock()
    subscriber.show.side_effect = [None, UnavailableError("The solver stopped."), None]
    view = Mock(room=room, epoch=epoch(room, 0), stage=None)
    broadcaster = Broadcaster(Mock(recall=lambda code: room), view=lambda room: view)
    broadcaster.enter(room, subscriber)
    gevent.sleep(0.1)
    broadcaster.leave(room.code, subscriber)
    assert subscriber.show.call_count == 3
