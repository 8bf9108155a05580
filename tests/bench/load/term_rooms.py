"""Rooms with a term's homework handed in, written straight into a database."""

import time

import msgspec
from msgspec.structs import replace

from crowflies.play import boards, ids
from crowflies.play.boards import BoardRequest
from crowflies.play.verdicts import judge
from crowflies.puzzles import registry
from crowflies.rooms import tokens
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Player, RoomSettings, Roster, Submission
from crowflies.rooms.roster.students import Student
from crowflies.rooms.rules import accommodations, assignments
from crowflies.rooms.rules.assignments import Solved
from crowflies.rooms.storage.database import connect
from crowflies.rooms.storage.store import RoomStore

STUDENTS = 300
PUZZLES = ("line", "maze", "line", "minefield", "line", "roads")
HOST_TOKEN = "host"
DAY = 24 * 3600


def student_token(number):
    return f"student {number}"


class TermRooms:
    """The same few boards come round again, since a room stores each round's routes apart."""

    def __init__(self, url, chance):
        self._database, self._chance = connect(url), chance
        self._database.migrate()
        self._store = RoomStore(self._database)
        self._played = [self._play(puzzle) for puzzle in PUZZLES]

    def close(self):
        self._database.engine.dispose()

    def add(self, homeworks, boards_each):
        """The code of a room where everyone has answered everything, and all of it is due."""
        settings = RoomSettings(host_digests=(tokens.digest(HOST_TOKEN),))
        code = self._store.create(settings, time.time())
        self._store.change(code, _enrol)
        for _ in range(homeworks):
            self._add_homework(code, (self._played * boards_each)[:boards_each])
        return code

    def _add_homework(self, code, played):
        began, solved = time.time() - 9 * DAY, [it for it, _ in played]
        late = self._chance.randint(1, STUDENTS)

        def open_(room):
            homework = assignments.new(
                room,
                title=f"Week {len(room.assignments) + 1}",
                homework=True,
                standalone=True,
                boards=tuple(it.setup for it in solved),
            )
            return assignments.open_homework(room, began, homework, began + DAY, solved)

        def hand_in(room):
            homework = room.started()[-1]
            extension = {"deadline": began + 2 * DAY}
            records = accommodations.grant(room, began, homework.id, room.person(late), extension)
            for round_, (_, answers) in zip(room.rounds_of(homework), played, strict=True):
                records += [replace(it, round=round_.number) for it in answers]
            return records

        self._store.change(code, open_)
        self._store.change(code, hand_in)

    def _play(self, puzzle):
        board = boards.make(BoardRequest(puzzle, "hard", self._chance.getrandbits(32)))
        best = registry.puzzle(puzzle).solve(board, 60, lambda bound, best: None)
        routes = (self._spoiled(puzzle, best.route) for _ in range(STUDENTS))
        answers = [
            Submission(
                round=0,
                player=player,
                request_id=tokens.new_token(),
                route=msgspec.json.encode(route).decode(),
                verdict=judge(board, route, best),
                fault=None,
            )
            for player, route in enumerate(routes, 1)
        ]
        return Solved(ids.encode(board), best, LessonBoard().settings_for(board)), answers

    def _spoiled(self, puzzle, best):
        """A line has a stretch drawn backwards, and any other route steps back once."""
        if len(best) < 2:
            return best
        start, end = sorted(self._chance.sample(range(len(best)), 2))
        if puzzle == "line":
            return [*best[:start], *reversed(best[start:end]), *best[end:]]
        return [*best[: start + 2], *best[start:]]


def _enrol(room):
    students = tuple(
        Student(f"Student {n}", f"{n:07}", f"s{n}", f"s{n}@school.example") for n in range(STUDENTS)
    )
    players = (
        Player(
            id=n + 1, name=it.name, digest=tokens.digest(student_token(n)), joined_at=0, student=n
        )
        for n, it in enumerate(students)
    )
    return [Roster(students), *players]
