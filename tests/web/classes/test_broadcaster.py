from unittest.mock import Mock

import gevent
import pytest

from crowflies.web.classes.broadcaster import Broadcaster, Subscriber


def test_a_subscriber_whose_first_state_cannot_be_made_is_forgotten():
    room, connection = Mock(code="ABCDEF"), Mock()
    broadcaster = Broadcaster(Mock(), view=Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        broadcaster.enter(room, Subscriber(connection, Mock(), greeting={}))
    broadcaster.changed(room.code, None)
    gevent.sleep(0)
    assert connection.mock_calls == []
