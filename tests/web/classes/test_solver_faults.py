"""What goes wrong in a solver gets a clear answer, and a class does not notice."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from support.boards import make_board
from support.classes import SHORTEST, Host
from support.programs import frozen
from support.server import Server

# On Windows gevent has another event loop, and reads pipes in threads. Both run anywhere.
AS_ON_WINDOWS = {"GEVENT_LOOP": "libuv", "GEVENT_FILE": "thread"}


def play_a_round(server):
    host = Host.of_new_room(server)
    with host.join("Ada").screen() as screen:
        host.open()
        screen.send("submit", round=1, route=SHORTEST, request_id="a")
        screen.next("stored")
    assert host.reveal()["optimum"]["found_by"] == 1
    return host


def workers_of(server):
    return psutil.Process(server.process.pid).children()


@pytest.mark.parametrize("settings", [{}, AS_ON_WINDOWS], ids=["native", "as on Windows"])
def test_a_worker_hangs_and_then_dies(tmp_path, settings):
    with Server(tmp_path, env=os.environ | settings) as server, ThreadPoolExecutor() as pool:
        with frozen(*(worker.pid for worker in workers_of(server))):
            solo = pool.submit(server.post, "/api/boards", {"puzzle": "maze"})
            host = play_a_round(server)
            assert not solo.done()
            workers = workers_of(server)
            for worker in workers:
                worker.kill()
        assert solo.result().status_code == 503
        assert "stopped before it finished" in solo.result().json()["error"]
        psutil.wait_procs(workers, timeout=30)
        assert host.routes() == {"Ada": SHORTEST}
        assert host.open()["round"] == 2
        make_board(server, "maze")
        assert server.stop() == 0
    assert "died or overran in the job 'make_board'" in server.log


def test_a_worker_that_overruns_is_ended_by_the_server(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as pool:
        with frozen(*(worker.pid for worker in workers_of(server))):
            solo = pool.submit(server.post, "/api/boards", {"puzzle": "maze"})
            host = play_a_round(server)
            assert solo.result().status_code == 503
        assert "stopped before it finished" in solo.result().json()["error"]
        assert host.routes() == {"Ada": SHORTEST}
        make_board(server, "maze")


def test_more_hard_boards_than_the_pool_takes_are_refused_at_once(tmp_path):
    with Server(tmp_path) as server, ExitStack() as stack:
        boards = [make_board(server, "line", size={"points": 200}, seed=seed) for seed in range(9)]
        sockets = [stack.enter_context(server.socket(f"/ws/boards/{it['id']}")) for it in boards]
        for socket in sockets:
            socket.send('{"type": "prove"}')
        answers = [json.loads(socket.recv(90)) for socket in sockets]
        refusals = [answer for answer in answers if answer["type"] == "error"]
        assert [(it["status"], "busy" in it["error"]) for it in refusals] == [(503, True)] * 3
        play_a_round(server)
        make_board(server, "maze")
        workers = workers_of(server)
    assert server.process.returncode == 0
    assert not [worker for worker in workers if worker.is_running()]
