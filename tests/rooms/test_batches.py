import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from crowflies.errors import NotFoundError
from crowflies.rooms.batches import Batches
from support.rooms.classes import eventually


def test_those_who_wait_are_served_oldest_first_with_their_own_group():
    served, go_on = [], threading.Event()

    def work(group, numbers):
        served.append((group, numbers))
        go_on.wait()
        if group == "gone":
            raise NotFoundError("Gone.")
        return {number: f"{group}{number}" for number in numbers if number != 3}

    batches = Batches(work, size=2, threads=1)
    questions = [("a", 1), ("gone", 1), ("b", 1), ("a", 2), ("a", 3)]
    with ThreadPoolExecutor(6) as pool:
        try:
            asked = [pool.submit(batches.ask, "first", 1)]
            eventually(lambda: served)
            for question in questions:
                asked.append(pool.submit(batches.ask, *question))
                eventually(lambda: len(batches._waiting) == len(asked) - 1)
        finally:
            go_on.set()
    with pytest.raises(NotFoundError):
        asked.pop(2).result()
    assert [it.result() for it in asked] == ["first1", "a1", "b1", "a2", None]
    assert served[1:] == [("a", [1, 2]), ("gone", [1]), ("b", [1]), ("a", [3])]
    assert batches.ask("later", 4) == "later4"
