"""A room as it stood at one version: its records, and the indexes that make reading it cheap.

Each commit raises the version by one and stamps its records with it. A room that others can see
is never changed. The next one is a copy, with the newer records put in.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from crowflies.errors import NotFoundError, UnauthorizedError
from crowflies.rooms import names
from crowflies.rooms.records import (
    LessonPlan,
    Player,
    Receipt,
    Record,
    RoomSettings,
    Roster,
    Round,
    Submission,
)

Role = Literal["host", "projector", "player"]

# Roughly what a record takes in memory, besides its route or board.
RECORD_BYTES = 700


@dataclass(frozen=True)
class Caller:
    role: Role
    digest: str
    # Players count from 1.
    player: int = 0


@dataclass
class Room:
    code: str
    version: int = 0
    settings: RoomSettings = field(default_factory=RoomSettings)
    roster: Roster = field(default_factory=Roster)
    plan: LessonPlan = field(default_factory=LessonPlan)
    players: dict[int, Player] = field(default_factory=dict)
    rounds: dict[int, Round] = field(default_factory=dict)
    # By round and attempt, then by player.
    submissions: dict[tuple[int, int], dict[int, Submission]] = field(default_factory=dict)
    # Only those that the commit in hand asked for or wrote.
    receipts: dict[str, Receipt] = field(default_factory=dict)

    player_by_digest: dict[str, int] = field(default_factory=dict)
    player_by_name: dict[str, int] = field(default_factory=dict)
    # By player: the rounds in which they have a route, in order.
    answered: dict[int, tuple[int, ...]] = field(default_factory=dict)
    weight: int = RECORD_BYTES

    # The versions that last changed what everyone sees, the settings, a player, a round's routes.
    edition: int = 0
    settings_version: int = 0
    player_versions: dict[int, int] = field(default_factory=dict)
    route_versions: dict[int, int] = field(default_factory=dict)

    def successor(self, version: int) -> "Room":
        room = copy(self)
        vars(room).update({k: dict(v) for k, v in vars(self).items() if isinstance(v, dict)})
        room.submissions = {attempt: dict(routes) for attempt, routes in self.submissions.items()}
        room.receipts = {}
        room.version = version
        return room

    def put(self, record: Record, version: int) -> None:
        match record:
            case Submission():
                self._put_submission(record, version)
            case Receipt():
                self.receipts[record.key] = record
            case Player():
                self._put_player(record, version)
            case _:
                self._put_shared(record, version)

    def caller(self, digest: str) -> Caller:
        if digest in self.player_by_digest:
            return Caller("player", digest, self.player_by_digest[digest])
        if digest in self.settings.host_digests:
            return Caller("host", digest)
        if digest in self.settings.projector_digests:
            return Caller("projector", digest)
        raise UnauthorizedError("This room does not know this device. Please join again.")

    def heading(self) -> str:
        return self.settings.title or f"Crowflies {self.code}"

    def player(self, player_id: int) -> Player:
        if player_id not in self.players:
            raise NotFoundError("There is no such player in this room.")
        return self.players[player_id]

    def round(self, number: int) -> Round:
        if number not in self.rounds:
            raise NotFoundError("There is no such round in this room.")
        return self.rounds[number]

    def latest_round(self) -> Round | None:
        return self.rounds.get(len(self.rounds))

    def rounds_in_order(self) -> list[Round]:
        return [round_ for _, round_ in sorted(self.rounds.items())]

    def present(self) -> list[Player]:
        """The players who have not been removed, in the order that they joined."""
        return [player for _, player in sorted(self.players.items()) if not player.removed]

    def attempt(self, number: int, attempt: int) -> dict[int, Submission]:
        return self.submissions.get((number, attempt), {})

    def counting(self, number: int, player: int) -> Submission | None:
        """A first attempt's route stands until a second replaces it."""
        return self.attempt(number, 2).get(player) or self.attempt(number, 1).get(player)

    def _put_submission(self, new: Submission, version: int) -> None:
        routes = self.submissions.setdefault((new.round, new.attempt), {})
        old = routes.get(new.player)
        routes[new.player] = new
        if new.round not in (answered := self.answered.get(new.player, ())):
            self.answered[new.player] = tuple(sorted((*answered, new.round)))
        self.weight += len(new.route) + (-len(old.route) if old else RECORD_BYTES)
        _advance(self.player_versions, new.player, version)
        _advance(self.route_versions, new.round, version)

    def _put_player(self, new: Player, version: int) -> None:
        if old := self.players.get(new.id):
            _release(self.player_by_digest, old.digest, new.id)
            _release(self.player_by_name, names.key(old.name), new.id)
        else:
            self.weight += RECORD_BYTES
        self.players[new.id] = new
        self.player_by_digest[new.digest] = new.id
        self.player_by_name[names.key(new.name)] = new.id
        _advance(self.player_versions, new.id, version)

    def _put_shared(self, record: RoomSettings | Roster | LessonPlan | Round, version: int) -> None:
        self.edition = max(self.edition, version)
        match record:
            case RoomSettings():
                self.settings, self.settings_version = record, version
            case Roster():
                self.weight += RECORD_BYTES * (len(record.students) - len(self.roster.students))
                self.roster = record
            case LessonPlan():
                self.plan = record
            case Round():
                if record.number not in self.rounds:
                    self.weight += (
                        RECORD_BYTES + len(record.board_id) + 100 * len(record.best.route)
                    )
                self.rounds[record.number] = record


# A rule of the class: it refuses, or returns the records to store. It changes nothing itself.
Command = Callable[[Room], Sequence[Record]]


def _advance(versions: dict[int, int], key: int, version: int) -> None:
    versions[key] = max(versions.get(key, 0), version)


def _release(index: dict[str, int], key: str, player: int) -> None:
    # Records arrive in any order, so another player may have taken the key already.
    if index.get(key) == player:
        del index[key]
