"""A room as it stood at one version: its records, and the indexes that make reading it cheap.

Each commit raises the version by one and stamps its records with it. A room that others can see
is never changed. The next one is a copy, with the newer records put in.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from crowflies.errors import NotFoundError, UnauthorizedError, UnavailableError
from crowflies.rooms import names
from crowflies.rooms.gradebook.scores import score_in
from crowflies.rooms.records import (
    STILL_MARKING,
    Answer,
    Assignment,
    LessonPlan,
    Person,
    Player,
    Receipt,
    Record,
    RoomSettings,
    Roster,
    Round,
    Stage,
    StepList,
    Submission,
    Work,
)

Role = Literal["host", "assistant", "projector", "player"]
# Those who run rounds and read grades.
STAFF: tuple[Role, ...] = ("host", "assistant")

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
    assignments: dict[int, Assignment] = field(default_factory=dict)
    players: dict[int, Player] = field(default_factory=dict)
    rounds: dict[int, Round] = field(default_factory=dict)
    # By round and attempt, then by player.
    submissions: dict[tuple[int, int], dict[int, Work]] = field(default_factory=dict)
    # By round, then by player.
    answers: dict[int, dict[int, Answer]] = field(default_factory=dict)
    # Only those that the commit in hand asked for or wrote.
    receipts: dict[str, Receipt] = field(default_factory=dict)

    player_by_digest: dict[str, int] = field(default_factory=dict)
    player_by_name: dict[str, int] = field(default_factory=dict)
    rounds_by_assignment: dict[int, tuple[int, ...]] = field(default_factory=dict)
    # By round, then by player: the score of the work that counts, or None until it is marked.
    scores: dict[int, dict[int, int | None]] = field(default_factory=dict)
    # By round: the players who have sent a route, or steps that are marked as reaching the end.
    finished: dict[int, set[int]] = field(default_factory=dict)
    # By round, attempt and player.
    unmarked: dict[tuple[int, int, int], StepList] = field(default_factory=dict)
    # The rounds whose work and answers this version no longer shares with the one before.
    copied_rounds: set[int] = field(default_factory=set)
    weight: int = RECORD_BYTES

    # The versions that last changed what everyone sees, the settings, a player, a round's routes.
    edition: int = 0
    settings_version: int = 0
    player_versions: dict[int, int] = field(default_factory=dict)
    route_versions: dict[int, int] = field(default_factory=dict)

    def successor(self, version: int) -> "Room":
        room = copy(self)
        vars(room).update({k: dict(v) for k, v in vars(self).items() if isinstance(v, dict)})
        room.receipts, room.copied_rounds = {}, set()
        room.version = version
        return room

    def after(self, records: Sequence[Record]) -> "Room":
        """The room as these records would leave it."""
        room = self.successor(self.version + 1)
        for record in records:
            room.put(record, room.version)
        return room

    def put(self, record: Record, version: int) -> None:
        match record:
            case Submission() | StepList():
                self._put_work(record, version)
            case Answer():
                self._put_answer(record, version)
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
        if any(digest == it.digest for it in self.settings.assistants):
            return Caller("assistant", digest)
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

    def person(self, player_id: int) -> Person:
        player = self.player(player_id)
        student = None if player.student is None else self.roster.students[player.student]
        return Person(player, student)

    def assignment(self, assignment_id: int) -> Assignment:
        found = self.assignments.get(assignment_id)
        if found is None or found.deleted:
            raise NotFoundError("There is no such assignment in this room.")
        return found

    def started(self) -> list[Assignment]:
        """The assignments that have had a round, in the order of their first."""
        firsts = sorted(self.rounds_by_assignment.items(), key=lambda it: it[1][0])
        return [self.assignments[assignment_id] for assignment_id, _ in firsts]

    def rounds_of(self, assignment: Assignment) -> list[Round]:
        return [self.rounds[n] for n in self.rounds_by_assignment.get(assignment.id, ())]

    def deadline(self, assignment: Assignment) -> float | None:
        """When a homework closes, or closed, for those who have no extension."""
        numbers = self.rounds_by_assignment.get(assignment.id)
        return self.rounds[numbers[0]].ended_at() if assignment.homework and numbers else None

    def is_open_to_anyone(self, homework: Assignment, now: float) -> bool:
        return now < max([self.deadline(homework) or 0, *homework.extensions()])

    def round_for(self, player_id: int, number: int) -> Round:
        """The round with this player's own deadline."""
        round_ = self.round(number)
        assignment = self.assignments[round_.assignment]
        if assignment.accommodations:
            deadline = assignment.accommodation(self.person(player_id).keys()).deadline
            if deadline is not None and deadline > round_.ended_at():
                return round_.due_at(deadline)
        return round_

    def shown_stage(self, round_: Round, now: float) -> Stage | None:
        """Homework reveals itself, once nobody can still hand in its board."""
        if not round_.homework:
            return round_.stage
        assignment = self.assignments[round_.assignment]
        extensions = [] if round_.setup.personal else assignment.extensions()
        is_over = round_.status(now) == "closed" and all(end <= now for end in extensions)
        return (round_.stage or "standings") if is_over and not assignment.hold_answers else None

    def has_shown_optimum(self, round_: Round, now: float) -> bool:
        return round_.optimum_shown or bool(round_.homework and self.shown_stage(round_, now))

    def deadlines(self) -> list[float]:
        """Every time at which something closes, or closed, by the clock alone."""
        timers = [end for it in self.rounds.values() if (end := it.closes_at())]
        return timers + [end for it in self.assignments.values() for end in it.extensions()]

    def current_round(self) -> Round | None:
        """The one on everyone's screen. A homework that stands alone leaves it there."""
        for number in range(len(self.rounds), 0, -1):
            round_ = self.rounds[number]
            stands_alone = round_.homework and self.assignments[round_.assignment].standalone
            if not stands_alone and not round_.setup.personal:
                return round_
        return None

    def rounds_in_order(self) -> list[Round]:
        return [round_ for _, round_ in sorted(self.rounds.items())]

    def present(self) -> list[Player]:
        """The players who have not been removed, in the order that they joined."""
        return [player for _, player in sorted(self.players.items()) if not player.removed]

    def attempt(self, number: int, attempt: int) -> dict[int, Work]:
        return self.submissions.get((number, attempt), {})

    def counting(self, number: int, player: int) -> Work | None:
        """A first attempt's route stands until a second replaces it."""
        return self.attempt(number, 2).get(player) or self.attempt(number, 1).get(player)

    def score(self, number: int, player: int) -> int:
        """Of a player who has answered. Work that is not marked yet never passes for a zero."""
        score = self.scores[number][player]
        if score is None:
            raise UnavailableError(STILL_MARKING)
        return score

    def answers_to(self, number: int) -> list[Answer]:
        """Those of the players who are present, in the order that they joined."""
        given = sorted(self.answers.get(number, {}).items())
        return [answer for player, answer in given if not self.players[player].removed]

    def board_seat(self, number: int, player: int) -> int:
        """The seat under which this player's personal board is kept."""
        held = self.counting(number, player)
        return (held and held.board_of) or player

    def _copy_round(self, number: int) -> None:
        if number not in self.copied_rounds:
            self.copied_rounds.add(number)
            self.scores[number] = dict(self.scores[number])
            self.finished[number] = set(self.finished[number])
            self.answers[number] = dict(self.answers.get(number, {}))
            for attempt in (1, 2):
                self.submissions[number, attempt] = dict(self.attempt(number, attempt))

    def _put_answer(self, new: Answer, version: int) -> None:
        self._copy_round(new.round)
        old = self.answers[new.round].get(new.player)
        self.answers[new.round][new.player] = new
        self.weight += new.size() + (-old.size() if old else RECORD_BYTES)
        _advance(self.player_versions, new.player, version)

    def _put_work(self, new: Work, version: int) -> None:
        self._copy_round(new.round)
        old = self.submissions[new.round, new.attempt].get(new.player)
        self.submissions[new.round, new.attempt][new.player] = new
        if isinstance(new, StepList):
            self.unmarked.pop(new.place(), None)
            if new.credit is None:
                self.unmarked[new.place()] = new
        counting = self.counting(new.round, new.player) or new
        self.scores[new.round][new.player] = score_in(self.rounds[new.round], counting)
        if counting.is_finished():
            self.finished[new.round].add(new.player)
        else:
            self.finished[new.round].discard(new.player)
        self.weight += new.size() + (-old.size() if old else RECORD_BYTES)
        _advance(self.player_versions, new.player, version)
        _advance(self.route_versions, new.round, version)

    def _put_player(self, new: Player, version: int) -> None:
        if old := self.players.get(new.id):
            for digest in old.digests():
                _release(self.player_by_digest, digest, new.id)
            _release(self.player_by_name, names.key(old.name), new.id)
        else:
            self.weight += RECORD_BYTES
        self.players[new.id] = new
        self.player_by_digest.update(dict.fromkeys(new.digests(), new.id))
        self.player_by_name[names.key(new.name)] = new.id
        _advance(self.player_versions, new.id, version)

    def _put_shared(self, record: Record, version: int) -> None:
        self.edition = max(self.edition, version)
        match record:
            case RoomSettings():
                self.settings, self.settings_version = record, version
            case Roster():
                self.weight += RECORD_BYTES * (len(record.students) - len(self.roster.students))
                self.roster = record
            case LessonPlan():
                self.plan = record
            case Assignment():
                self.assignments[record.id] = record
            case Round():
                if record.number not in self.rounds:
                    self._index_round(record)
                self.rounds[record.number] = record

    def _index_round(self, new: Round) -> None:
        self.weight += RECORD_BYTES + len(new.board_id) + 100 * len(new.best.route)
        others = self.rounds_by_assignment.get(new.assignment, ())
        self.rounds_by_assignment[new.assignment] = tuple(sorted((*others, new.number)))
        self.scores[new.number], self.finished[new.number] = {}, set()


# A rule of the class: it refuses, or returns the records to store. It changes nothing itself.
Command = Callable[[Room], Sequence[Record]]


def _advance(versions: dict[int, int], key: int, version: int) -> None:
    versions[key] = max(versions.get(key, 0), version)


def _release(index: dict[str, int], key: str, player: int) -> None:
    # Records arrive in any order, so another player may have taken the key already.
    if index.get(key) == player:
        del index[key]
