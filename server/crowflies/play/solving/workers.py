"""The keeper of answers: it has boards made, solved and replayed in worker processes."""

import threading
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, TTLCache

from crowflies.algorithms.solution import Solution
from crowflies.errors import InputError
from crowflies.play import exercises, ids
from crowflies.play.boards import BoardRequest
from crowflies.play.solving import jobs
from crowflies.play.solving.pool import Report, Stream, WorkerPool, last
from crowflies.play.solving.shared_work import SharedWork
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import Board

QUICK_SOLVE_SECONDS = 2
LONG_SOLVE_SECONDS = 60
CACHED_STOPS = 200_000
CACHED_PICTURE_BYTES = 8_000_000
VISITORS_NICENESS = 3

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self, *, for_classes: bool = False) -> None:
        """Classes and visitors have one each, and the processor serves the classes' first."""

        def pool(
            waiting: int, deadline: float, niceness: int, preload: Sequence[str] = ()
        ) -> WorkerPool:
            niceness += 0 if for_classes else VISITORS_NICENESS
            made = WorkerPool(
                workers=2, waiting=waiting, deadline=deadline, niceness=niceness, preload=preload
            )
            self._pools.append(made)
            return made

        self._pools: list[WorkerPool] = []
        # A pool for each kind of work, so that nothing slow holds up a board or its verdict.
        # Those that are started ahead of need load every puzzle meanwhile.
        self._quick = pool(waiting=256, deadline=20, niceness=0, preload=registry.MODULES)
        self._batches = pool(waiting=64, deadline=2 * LONG_SOLVE_SECONDS, niceness=4)
        self._feedback = pool(waiting=2000, deadline=20, niceness=2, preload=registry.MODULES)
        self._files = pool(waiting=64, deadline=20, niceness=4)
        self._replays = pool(waiting=64, deadline=45, niceness=7, preload=registry.MODULES)
        self._paper = pool(waiting=64, deadline=30, niceness=10)
        self._long = pool(waiting=4, deadline=LONG_SOLVE_SECONDS + 15, niceness=16)
        self._shared = SharedWork()
        self._lock = threading.Lock()
        # The 100 stands for the id, and answers expire so that an unproven one is tried again.
        self._solutions: TTLCache[str, Solution[Any]] = TTLCache(
            CACHED_STOPS, ttl=3600, getsizeof=lambda solution: 100 + len(solution.route)
        )
        self._pictures: LRUCache[Hashable, bytes] = LRUCache(
            CACHED_PICTURE_BYTES, getsizeof=lambda picture: 10_000 + len(picture)
        )

    def make_board(self, request: BoardRequest) -> Board:
        pool = self._quick if request.text is None else self._files
        return pool.run(jobs.make_board, request)

    def make_solved(self, request: BoardRequest, count: int) -> list[tuple[str, Solution[Any]]]:
        """The ids and answers of so many boards, for a request that has no seed."""
        return self._batches.run(jobs.make_solved, request, count, LONG_SOLVE_SECONDS)

    def read_file(self, reader: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Call a module's function, which parses what a user brought, in a worker."""
        return self._files.run(reader, *arguments, **options)

    def give_feedback(self, job: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Call a module's function, which finds a hint or a repair or marks steps, in a worker."""
        return self._feedback.run(job, *arguments, **options)

    def prepare_papers(self, job: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Call a module's function, which makes something to print, in a worker."""
        return self._paper.run(job, *arguments, **options)

    def mark(self, board: Board, wanted: exercises.ExerciseRequest) -> dict[str, Any]:
        steps = bytes(wanted.steps)
        return self._feedback.run(
            exercises.mark, board, wanted.algorithm, steps, wanted.show, wanted.mode
        )

    def picture(self, draw: Callable[..., bytes], subject: Hashable, *details: Hashable) -> bytes:
        """Call a function of `pictures` in a worker, once for a whole class that asks together."""
        key = (draw, ids.encode(subject) if isinstance(subject, Board) else subject, details)
        with self._lock:
            picture = self._pictures.get(key)
        if picture is None:
            picture = last(self._shared.follow(key, self._feedback.stream(draw, subject, *details)))
            with self._lock:
                self._pictures[key] = picture
        return picture

    def prove(self, board: Board, heartbeat: float | None = None) -> Stream:
        """Each share of the best length that is proven, and last of all the Solution."""
        key = ids.encode(board)
        with self._lock:
            best = self._solutions.get(key)
        if best is None:
            yield from self._shared.follow(key, self._solve(key, board), heartbeat)
        else:
            yield best

    def solution(self, board: Board) -> Solution[Any]:
        best: Solution[Any] = last(self.prove(board))
        return best

    def rival_routes(self, board: Board) -> dict[str, list[Any]]:
        return self._replays.run(jobs.run_rivals, board)

    def replay(self, board: Board, algorithm: str, with_steps: bool) -> Stream:
        """An algorithm's encoded messages: batches of steps, and last of all its result."""
        replays = registry.puzzle(board.puzzle).replays
        if algorithm not in replays:
            raise InputError(f"This puzzle's algorithms are {', '.join(replays)}.")
        # A viewer who leaves costs their worker, and is likely to ask for another replay.
        self._replays.warm(2)
        messages = self._replays.stream(jobs.replay, board, algorithm, with_steps)
        return self._shared.follow((ids.encode(board), algorithm, with_steps), messages)

    def warm(self) -> None:
        self._quick.warm()
        self._feedback.warm()
        self._replays.warm()

    def close(self) -> None:
        for pool in self._pools:
            pool.close()

    def _solve(self, key: str, board: Board) -> Stream:
        best = None
        if not registry.puzzle(board.puzzle).is_slow(board):
            best = last(self._quick.stream(jobs.solve, Report(), board, QUICK_SOLVE_SECONDS))
        if best is None or not best.proven:
            with closing(self._long.stream(jobs.solve, Report(), board, LONG_SOLVE_SECONDS)) as run:
                for item in run:
                    if isinstance(item, Solution):
                        best = item
                    else:
                        yield item
        assert best is not None
        with self._lock:
            self._solutions[key] = best
        yield best
