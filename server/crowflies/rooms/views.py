"""What each role sees. Every field that leaves the server is named here, so none leaks by chance.

A state is a few parts, each already JSON. The parts that many share are encoded once a view.
"""

from functools import cached_property, lru_cache
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from crowflies.play import ids
from crowflies.play.views import board_view
from crowflies.rooms.gradebook import grades
from crowflies.rooms.lessons import LessonBoard
from crowflies.rooms.records import Player, Round
from crowflies.rooms.reveal.cache import RevealCache
from crowflies.rooms.reveal.stages import Reveal, SharedResults
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.roster.students import working_identifiers
from crowflies.rooms.rules import rounds, seats
from crowflies.rooms.rules.routes import acknowledgement

NAMES_SHOWN = 200

Parts = dict[str, Raw]


class RoomView:
    """A room at one moment, with one round in view: the latest, unless another is named."""

    def __init__(
        self, room: Room, now: float, cache: RevealCache, round_: Round | None = None
    ) -> None:
        self.room, self.now, self._cache = room, now, cache
        self.round = round_ or room.latest_round()
        self.stage = self.round.shown_stage(now) if self.round else None
        self.epoch = epoch(room, now)

    def version(self, caller: Caller) -> str:
        """A player's does not change when others join or answer."""
        if caller.role == "player":
            return f"{self.epoch}.{self.room.player_versions[caller.player]}"
        return f"{self.epoch}.{self.room.version}"

    def state(self, caller: Caller, *, quick: bool = False) -> Parts:
        """A quick state has no `result` where that would take a search."""
        parts = {**self._general, **self.round_state(caller, quick=quick)}
        if caller.role == "host":
            return parts | self._for_host
        if caller.role == "projector":
            return parts | self._for_projector
        if self.hides_rounds_from(caller):
            parts |= encoded(rounds=[])
        return parts | encoded(you=self._you(self.room.player(caller.player)))

    def round_state(self, caller: Caller, *, quick: bool = False) -> Parts:
        if caller.role != "player":
            return self._round_for_staff
        if self.round is None or self.hides_rounds_from(caller):
            return _NO_ROUND | encoded(mine=None, result=None)
        # First, since it lets others run, who may change what is ready.
        shared, result = self._round_for_players, None
        if self.stage and (not quick or self.is_ready_for(caller)):
            result = self._results.own(caller.player, self.stage)
        mine = _mine(self.room, self.round, caller.player)
        return shared | encoded(mine=mine, result=result)

    def hides_rounds_from(self, caller: Caller) -> bool:
        return caller.role == "player" and self.room.player(caller.player).removed

    def is_ready_for(self, caller: Caller) -> bool:
        return not self.stage or not self._results.needs_search(caller.player, self.stage)

    @cached_property
    def reveal(self) -> SharedResults | None:
        return self._results.shared(self.stage) if self.stage else None

    @cached_property
    def _results(self) -> Reveal:
        assert self.round
        return self._cache.of(self.room, self.round)

    @cached_property
    def _general(self) -> Parts:
        room, now = self.room, self.now
        about = {
            **door(room),
            "anonymous": room.settings.anonymous,
            "homework": _homework(room, now),
        }
        summaries = [_summary(round_, now) for round_ in room.rounds_in_order()]
        return encoded(room=about, rounds=summaries)

    @cached_property
    def _round(self) -> Parts:
        if self.round is None:
            return _NO_ROUND
        play = _play(self.round, self.now)
        return encoded(round=self.round.number, play=play) | {"board": board(self.round.board_id)}

    @cached_property
    def _round_for_players(self) -> Parts:
        # The heat map is the projector's. It is large, and made of other players' routes.
        shown = self.reveal
        if shown:
            shown = replace(shown, heat_map=replace(shown.heat_map, legs=[]))
        return self._round | encoded(reveal=shown)

    @cached_property
    def _round_for_staff(self) -> Parts:
        answered = sum(player.id in self._answered for player in self._present)
        counts = {"players": len(self._present), "answered": answered}
        if self.round and self.round.attempt == 2:
            revised = self.room.attempt(self.round.number, 2)
            counts["revised"] = sum(player.id in revised for player in self._present)
        return self._round | encoded(reveal=self.reveal, counts=counts)

    @cached_property
    def _for_projector(self) -> Parts:
        return encoded(names=[player.name for player in self._present[-NAMES_SHOWN:]])

    @cached_property
    def _for_host(self) -> Parts:
        students, answered = self.room.roster.students, self.room.answered
        homework = {number for number, round_ in self.room.rounds.items() if round_.homework}
        players = [
            {
                "id": player.id,
                "name": player.name,
                "removed": player.removed,
                "answered": player.id in self._answered,
                "homework_done": len(homework.intersection(answered.get(player.id, ()))),
                "student": None if player.student is None else students[player.student].name,
            }
            for _, player in sorted(self.room.players.items())
        ]
        return encoded(players=players, lesson=_lesson(self.room))

    @cached_property
    def _present(self) -> list[Player]:
        return self.room.present()

    @cached_property
    def _answered(self) -> set[int]:
        number = self.round.number if self.round else None
        return {player for player, numbers in self.room.answered.items() if number in numbers}

    def _you(self, player: Player) -> dict[str, Any]:
        return {
            "name": player.name,
            "removed": player.removed,
            "claimed": player.student is not None,
            "claimed_as": _claimed_as(player),
            "answered": self.room.answered.get(player.id, ()),
            "homework": [
                {"round": round_.number, **mine}
                for round_ in self._open_homework
                if (mine := _mine(self.room, round_, player.id))
            ],
        }

    @cached_property
    def _open_homework(self) -> list[Round]:
        return rounds.open_homework(self.room, self.now)


def epoch(room: Room, now: float) -> str:
    """Changes when what everyone sees does: at a host's command, or as a deadline passes."""
    closed = [number for number, round_ in room.rounds.items() if round_.status(now) == "closed"]
    # A route that arrived just in time may be committed just after the deadline.
    last_route = max((room.route_versions.get(number, 0) for number in closed), default=0)
    return f"{room.edition}.{len(closed)}.{last_route}"


def encoded(**values: Any) -> Parts:
    return {key: Raw(msgspec.json.encode(value)) for key, value in values.items()}


_NO_ROUND = encoded(round=None, board=None, play=None, reveal=None)


@lru_cache(maxsize=64)
def board(board_id: str) -> Raw:
    return Raw(msgspec.json.encode(board_view(ids.decode(board_id))))


def door(room: Room) -> dict[str, Any]:
    """What anyone with the code may know."""
    return {
        "code": room.code,
        "title": room.settings.title,
        "locked": room.settings.locked,
        "generated_names": room.settings.generated_names,
        "roster": bool(room.roster.students),
    }


def roster(room: Room) -> list[dict[str, Any]]:
    """For the host alone."""
    students, claimants = room.roster.students, seats.claimants(room)
    identifiers = working_identifiers(students)
    return [
        {"name": student.name, "identifier": identifiers[at][0], "player": claimants.get(at)}
        for at, student in enumerate(students)
    ]


def routes(room: Room, number: int) -> list[dict[str, Any]]:
    """For the host alone."""
    round_ = room.round(number)
    return [
        {
            "id": player.id,
            "name": player.name,
            "route": Raw(submission.route),
            "length": submission.verdict.length,
            "verdict": submission.verdict.verdict,
            "gap_percent": submission.verdict.gap_percent,
            "score": grades.score_in(round_, submission),
        }
        for player in room.present()
        if (submission := room.counting(number, player.id))
    ]


def _claimed_as(player: Player) -> str | None:
    """Only what they typed themselves, since a student is never shown the roster."""
    return player.claim.typed or None if player.claim and player.student is not None else None


def _homework(room: Room, now: float) -> dict[str, Any] | None:
    latest = room.latest_round()
    if latest is None or not latest.homework:
        return None
    is_open = latest.status(now) == "open"
    return {"deadline": latest.deadline if is_open else latest.clock(now), "open": is_open}


def _summary(round_: Round, now: float) -> dict[str, Any]:
    return {
        "round": round_.number,
        "puzzle": round_.setup.puzzle,
        "level": round_.setup.level,
        "title": round_.setup.title,
        "status": round_.status(now),
        "stage": round_.shown_stage(now),
        "homework": round_.homework,
        "counts": round_.counts,
    }


def _play(round_: Round, now: float) -> dict[str, Any]:
    status = round_.status(now)
    return {
        "status": status,
        "attempt": round_.attempt,
        "stage": round_.shown_stage(now),
        "deadline": round_.deadline if status == "open" else None,
        "remaining": round_.remaining(now) if status == "paused" else None,
        "homework": round_.homework,
        "counts": round_.counts,
        "optimum_shown": round_.optimum_shown,
        "watching": round_.watching,
        **_rules(round_.setup),
    }


def _rules(setup: LessonBoard) -> dict[str, Any]:
    fields = ("verdicts", "hints", "speed", "title", "question", "replay")
    return {name: getattr(setup, name) for name in fields}


def _mine(room: Room, round_: Round, player: int) -> dict[str, Any] | None:
    submission = room.counting(round_.number, player)
    if submission is None:
        return None
    return {"route": Raw(submission.route), **acknowledgement(round_, submission)}


def _lesson(room: Room) -> dict[str, Any] | None:
    lesson, after = room.plan.lesson, room.plan.after_round
    if lesson is None:
        return None
    played = {r.lesson_board: n for n, r in sorted(room.rounds.items()) if n > after}
    boards = []
    for number, setup in enumerate(lesson.boards, 1):
        about = {name: getattr(setup, name) for name in ("puzzle", "level", "link", "timer")}
        boards.append({**about, **_rules(setup), "notes": setup.notes, "round": played.get(number)})
    return {"title": lesson.title, "notes": lesson.notes, "boards": boards}
