import gc
import os
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from crowflies.errors import InputError, UnavailableError
from crowflies.play.solving.pool import WorkerPool
from crowflies.play.solving.shared_work import SharedWork
from support import jobs


@pytest.fixture
def make_pool(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(jobs.__file__).parents[1]), prepend=os.pathsep)
    pools = []

    def make(deadline=60, workers=1):
        pools.append(
            WorkerPool(workers=workers, waiting=0, deadline=deadline, niceness=0, preload=())
        )
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()


def test_a_worker_is_another_process_and_outlives_a_refusal(make_pool):
    pool = make_pool()
    worker = pool.run(jobs.process_id)
    with pytest.raises(InputError, match="No, thank you"):
        pool.run(jobs.refuse)
    assert pool.run(jobs.process_id) == worker != os.getpid()


def test_a_refused_jobs_arguments_are_freed_without_the_collector(make_pool):
    pool, upload = make_pool(), {"a large upload"}
    watched = weakref.ref(upload)
    gc.disable()
    try:
        with suppress(InputError):
            pool.run(jobs.refuse, upload)
        del upload
        assert watched() is None
    finally:
        gc.enable()


def test_a_worker_that_dies_is_replaced(make_pool):
    pool = make_pool()
    first = pool.run(jobs.process_id)
    with pytest.raises(UnavailableError, match="stopped before it finished"):
        pool.run(jobs.die)
    assert pool.run(jobs.process_id) != first


def test_a_warm_spare_is_preferred_to_a_worker_that_was_just_replaced(make_pool):
    pool = make_pool(workers=2)
    pool.warm(2)
    warmed = {child.pid for child in psutil.Process().children()}
    with pytest.raises(UnavailableError):
        pool.run(jobs.die)
    assert pool.run(jobs.process_id) in warmed


def test_a_job_that_overruns_is_ended(make_pool):
    with pytest.raises(UnavailableError, match="stopped before it finished"):
        make_pool(deadline=1).run(jobs.count_for_ever)


def test_a_full_pool_refuses_at_once(make_pool):
    pool, running = make_pool(), threading.Event()

    def follow():
        for _ in pool.stream(jobs.count_for_ever):
            running.set()

    with ThreadPoolExecutor() as threads:
        busy = threads.submit(follow)
        assert running.wait(60)
        with pytest.raises(UnavailableError, match="busy"):
            pool.run(jobs.process_id)
        pool.close()
    assert isinstance(busy.exception(), UnavailableError)


def test_work_is_shared_and_stops_when_its_last_viewer_leaves(make_pool):
    pool, shared = make_pool(), SharedWork()
    first, second = (shared.follow("key", pool.stream(jobs.count_for_ever)) for _ in range(2))
    worker = next(filter(None, first))
    assert next(filter(None, second)) == worker
    process = psutil.Process(worker)
    first.close()
    assert [next(filter(None, second)) for _ in range(30)] == [worker] * 30
    second.close()
    assert not psutil.wait_procs([process], timeout=30)[1]
