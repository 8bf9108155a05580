"""A room's state, for each role.

A state is a few parts, each already JSON. The parts that many share are encoded once a view.
"""

from collections import Counter
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Raw, Struct

from crowflies.rooms import tokens
from crowflies.rooms.records import Assignment, Player, Round
from crowflies.rooms.reveal.cache import AnyReveal, RevealCache
from crowflies.rooms.reveal.stages import SharedResults
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.rules import assignments
from crowflies.rooms.views import rounds, staff

NAMES_SHOWN = 200

Parts = dict[str, Raw]


class Outline(Struct, frozen=True):
    """All that a student's page needs to know of the room's rounds and assignments."""

    rounds: int = 0
    # The latest round that is homework, and the assignments that are open as homework.
    last_homework: int | None = None
    open_homework: tuple[int, ...] = ()
    # When the assignment of the round in view began.
    started_at: float | None = None


class RoomView:
    """A room at one moment, with one round in view: the current one, unless another is named.

    With an `owner`, that round has the owner's own board and deadline.
    """

    def __init__(
        self,
        room: Room,
        now: float,
        cache: RevealCache,
        round_: Round | None = None,
        owner: int | None = None,
    ) -> None:
        self.room, self.now, self._cache = room, now, cache
        self.round, self._owner = round_ or room.current_round(), owner
        self._is_personal = self.round is not None and self.round.setup.personal
        self.stage = None
        if self.round and (owner or not self._is_personal):
            self.stage = room.shown_stage(self.round, now)
        self.epoch = epoch(room, now)

    def version(self, caller: Caller) -> str:
        """A player's does not change when others join or answer."""
        if caller.role == "player":
            return f"{self.epoch}.{self.room.player_versions[caller.player]}"
        return f"{self.epoch}.{self.room.version}"

    def state(self, caller: Caller, *, quick: bool = False, brief: bool = False) -> Parts:
        """A quick state has no `result` where that would take a worker.

        A player's brief one leaves out the lists that grow all term, and has an `outline` of them.
        """
        parts = self._about | self.round_state(caller, quick=quick)
        if caller.role == "host":
            return parts | self._lists | self._for_staff | self._for_host
        if caller.role == "assistant":
            return parts | self._lists | self._for_staff
        if caller.role == "projector":
            return parts | self._lists | self._for_projector
        you, is_hidden = self._you(self.room.player(caller.player)), self.hides_rounds_from(caller)
        if brief:
            you["has_answered"] = any(caller.player in it for it in self.room.scores.values())
            return parts | (_NO_OUTLINE if is_hidden else self._outline) | encoded(you=you)
        you["answered"] = sorted(n for n, it in self.room.scores.items() if caller.player in it)
        return parts | (_NO_LISTS if is_hidden else self._lists) | encoded(you=you)

    def round_state(self, caller: Caller, *, quick: bool = False) -> Parts:
        if caller.role != "player":
            return self._round_for_staff
        if self.round is None or self.hides_rounds_from(caller):
            return _NO_ROUND | encoded(mine=None, result=None, answer=None)
        own = self.room.round_for(caller.player, self.round.number)
        if self._owner is None and own is not self.round:
            extended = RoomView(self.room, self.now, self._cache, own, caller.player)
            return extended.round_state(caller, quick=quick)
        # First, since it lets others run, who may change what is ready.
        shared, result = self._round_for_players, None
        if self.stage and (not quick or self.is_ready_for(caller)):
            result = self._results.own(caller.player, self.stage)
        mine = rounds.mine(self.room, self.round, caller.player)
        answer = rounds.answer(self.room, self.round, caller.player)
        return shared | encoded(mine=mine, result=result, answer=answer)

    def hides_rounds_from(self, caller: Caller) -> bool:
        return caller.role == "player" and self.room.player(caller.player).removed

    def is_ready_for(self, caller: Caller) -> bool:
        return not self.stage or not self._results.needs_worker(caller.player, self.stage)

    @cached_property
    def reveal(self) -> SharedResults | None:
        return self._results.shared(self.stage) if self.stage else None

    @cached_property
    def _results(self) -> AnyReveal:
        assert self.round
        if self._is_personal:
            return self._cache.of(self.room, self.round, self.now, self._owner)
        # The class's own round, so that those who had an extension share its results.
        return self._cache.of(self.room, self.room.round(self.round.number), self.now)

    @cached_property
    def _about(self) -> Parts:
        room, homework = self.room, _homework(self.room, self.now)
        return encoded(
            room={**room_info(room), "anonymous": room.settings.anonymous, "homework": homework}
        )

    @cached_property
    def _lists(self) -> Parts:
        room, now = self.room, self.now
        return encoded(
            rounds=[rounds.summary(room, round_, now) for round_ in room.rounds_in_order()],
            assignments=[rounds.assignment(room, it, now) for it in room.started()],
        )

    @cached_property
    def _outline(self) -> Parts:
        room = self.room
        homework = [it for it in room.rounds.values() if it.homework]
        due = {it.assignment for it in homework if it.status(self.now) != "closed"}
        outline = Outline(
            rounds=len(room.rounds),
            last_homework=max((it.number for it in homework), default=None),
            open_homework=tuple(sorted(due)),
            started_at=room.assignments[self.round.assignment].started_at if self.round else None,
        )
        return encoded(outline=outline)

    @cached_property
    def _round(self) -> Parts:
        if self.round is None:
            return _NO_ROUND
        board = rounds.board(self.round.board_id, with_id=not (self._is_personal and self._owner))
        play = rounds.play(self.room, self.round, self.now)
        return encoded(round=self.round.number, play=play) | {"board": board}

    @cached_property
    def _round_for_players(self) -> Parts:
        return self._round | encoded(reveal=self.reveal and self.reveal.for_players())

    @cached_property
    def _round_for_staff(self) -> Parts:
        answered = sum(player.id in self._answered for player in self._present)
        counts = {"players": len(self._present), "answered": answered}
        if self.round and self.round.attempt == 2:
            revised = self.room.attempt(self.round.number, 2)
            counts["revised"] = sum(player.id in revised for player in self._present)
        if self.round and self.round.setup.collect:
            given = self.room.answers_to(self.round.number)
            counts |= {"answers": len(given), "answers_sent": sum(it.sent for it in given)}
        return self._round | encoded(reveal=self.reveal, counts=counts)

    @cached_property
    def _for_projector(self) -> Parts:
        names = [player.name for player in self._present[-NAMES_SHOWN:]]
        return encoded(names=names, current_class=self._current_class)

    @cached_property
    def _for_host(self) -> Parts:
        assistants = self.room.settings.assistants
        return encoded(
            assistants=[{"id": it.id, "name": it.name} for it in assistants if it.digest]
        )

    @cached_property
    def _for_staff(self) -> Parts:
        room, students = self.room, self.room.roster.students
        homework_done: Counter[int] = Counter()
        for round_ in room.rounds.values():
            if round_.homework:
                homework_done.update(room.finished[round_.number])
        finished = room.finished[self.round.number] if self.round else set()
        players = [
            {
                "id": player.id,
                "name": player.name,
                "removed": player.removed,
                "answered": player.id in self._answered,
                "finished": player.id in finished,
                "homework_done": homework_done[player.id],
                "student": None if player.student is None else students[player.student].name,
            }
            for _, player in sorted(self.room.players.items())
        ]
        kept = (it for it in room.assignments.values() if not it.deleted)
        return encoded(
            players=players,
            lesson=staff.lesson(room),
            assignments=[staff.assignment(room, it, self.now) for it in kept],
            current_class=self._current_class,
        )

    @property
    def _current_class(self) -> int | None:
        class_ = assignments.current_class(self.room, self.now)
        return class_.id if class_ else None

    @cached_property
    def _present(self) -> list[Player]:
        return self.room.present()

    @cached_property
    def _answered(self) -> dict[int, int | None]:
        return self.room.scores[self.round.number] if self.round else {}

    def _you(self, player: Player) -> dict[str, Any]:
        keys = self.room.person(player.id).keys() if self._accommodating else []
        granted = [
            (it.id, it.accommodation(keys))
            for it in self._accommodating
            if not it.accommodations.keys().isdisjoint(keys)
        ]
        return {
            "name": player.name,
            "removed": player.removed,
            "claimed": player.student is not None,
            "claimed_as": _claimed_as(player),
            "seat_code_tag": player.seat_code_digest and tokens.tag(player.seat_code_digest),
            "extensions": {
                id_: it.deadline for id_, it in granted if (it.deadline or 0) > self.now
            },
            "excused": [id_ for id_, it in granted if it.excused],
            "homework": [
                {"round": round_.number, **mine}
                for round_ in self._unfinished_homework
                if (mine := rounds.mine(self.room, round_, player.id))
                and self.room.round_for(player.id, round_.number).status(self.now) != "closed"
            ],
        }

    @cached_property
    def _accommodating(self) -> list[Assignment]:
        return [it for it in self.room.started() if it.accommodations]

    @cached_property
    def _unfinished_homework(self) -> list[Round]:
        return [
            round_
            for it in self.room.started()
            if self.room.is_open_to_anyone(it, self.now)
            for round_ in self.room.rounds_of(it)
        ]


def epoch(room: Room, now: float) -> str:
    """Changes when what everyone sees does: at a host's command, or as a deadline passes."""
    closed = [number for number, round_ in room.rounds.items() if round_.status(now) == "closed"]
    # A route that arrived just in time may be committed just after the deadline.
    last_route = max((room.route_versions.get(number, 0) for number in closed), default=0)
    passed = sum(deadline <= now for deadline in room.deadlines())
    return f"{room.edition}.{passed}.{last_route}"


def encoded(**values: Any) -> Parts:
    return {key: Raw(msgspec.json.encode(value)) for key, value in values.items()}


_NO_ROUND = encoded(round=None, board=None, play=None, reveal=None)
_NO_LISTS = encoded(rounds=[], assignments=[])
_NO_OUTLINE = encoded(outline=Outline())


def room_info(room: Room) -> dict[str, Any]:
    """What anyone with the code may know."""
    return {
        "code": room.code,
        "title": room.settings.title,
        "locked": room.settings.locked,
        "generated_names": room.settings.generated_names,
        "roster": bool(room.roster.students),
    }


def _claimed_as(player: Player) -> str | None:
    """Only what they typed themselves, since a student is never shown the roster."""
    return player.claim.typed or None if player.claim and player.student is not None else None


def _homework(room: Room, now: float) -> dict[str, Any] | None:
    latest = room.current_round()
    if latest is None or not latest.homework:
        return None
    is_open = latest.status(now) == "open"
    return {"deadline": latest.deadline if is_open else latest.clock(now), "open": is_open}
