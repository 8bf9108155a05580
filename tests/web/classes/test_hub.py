from unittest.mock import Mock

import gevent
import pytest

from crowflies.web.classes.hub import Hub, Screen


def test_a_screen_whose_first_state_cannot_be_made_is_forgotten():
    room, connection = Mock(code="ABCDEF"), Mock()
    hub = Hub(Mock(), scene=Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        hub.enter(room, Screen(connection, Mock(), greeting={}))
    hub.changed(room.code, None)
    gevent.sleep(0)
    assert connection.mock_calls == []
