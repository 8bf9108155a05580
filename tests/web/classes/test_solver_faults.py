"""What goes wrong in a solver gets a clear answer, and a class does not notice."""

import json
import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from support.programs import frozen
from support.puzzles.boards import make_board
from support.rooms.classes import BROKEN, LONGER, SHORTEST, Host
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


def test_files_hints_and_repairs_are_worked_on_outside_the_server(tmp_path):
    """With every worker stopped, none of them is answered, and another room is."""
    lesson = b'title = "T"\n[[boards]]\npuzzle = "roads"\ntext = "from,to,cost\\nA,B,1"'
    with Server(tmp_path) as server, ThreadPoolExecutor(8) as pool:
        host, other = Host.of_new_room(server), Host.of_new_room(server)
        board, ada = host.open(hints=True)["board"]["id"], host.join("Ada")
        other.open()
        bo = other.join("Bo")
        bo.submit(LONGER)
        other.reveal()
        hint = {"route": BROKEN, "depth": 1}
        asks = [
            partial(ada.ask, "POST", "/rounds/1/hint", hint),
            partial(host.ask, "PUT", "/lesson", data=lesson),
            partial(server.post, f"/api/boards/{board}/hint", hint),
            partial(server.post, "/api/puzzles/line/import", data=b"0,0\n3,4"),
        ]
        assert [ask().status_code for ask in asks] == [200] * 4
        asks[0] = partial(bo.ask, "GET")
        with frozen(*(worker.pid for worker in workers_of(server))):
            waiting = [pool.submit(ask) for ask in asks]
            assert not wait(waiting, timeout=1).done
            ada.submit(SHORTEST)
        assert [each.result().status_code for each in waiting] == [200] * 4
        assert waiting[0].result().json()["result"]["repair"]["route"] == SHORTEST


def test_a_classs_replay_does_not_wait_for_the_visitors_workers(tmp_path):
    with Server(tmp_path) as server, frozen(*(worker.pid for worker in workers_of(server))):
        host = Host.of_new_room(server)
        board = host.open()["board"]["id"]
        with host.projector().screen():
            replay = server.post(f"/api/boards/{board}/replay", {"algorithm": "two-opt"})
        assert json.loads(replay.text.splitlines()[-1])["length"] == 30
