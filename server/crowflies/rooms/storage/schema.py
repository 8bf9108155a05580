"""The tables. Each kind of record has one, with a column a field. A change needs a migration."""

from typing import Any

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)
from sqlalchemy.schema import SchemaItem

from crowflies.algorithms.solution import Solution
from crowflies.play.exercises import Credit
from crowflies.play.verdicts import Verdict
from crowflies.puzzles.protocol import Remark
from crowflies.rooms import records
from crowflies.rooms.lessons import Lesson, LessonBoard
from crowflies.rooms.roster.claims import Claim
from crowflies.rooms.roster.students import Student

metadata = MetaData()


class Json(TypeDecorator[Any]):
    """A value of a known type, kept as JSON text."""

    impl = Text
    cache_ok = True

    def __init__(self, kind: Any) -> None:
        super().__init__()
        self.kind = kind
        self._decoder = msgspec.json.Decoder(kind)

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return msgspec.json.encode(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return self._decoder.decode(value)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _room() -> Column[Any]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _records(name: str, *columns: SchemaItem) -> Table:
    return Table(name, metadata, _room(), _required("version", BigInteger), *columns)


def _sent(name: str, keys: tuple[str, ...], *columns: SchemaItem) -> Table:
    return _records(
        name,
        *(_key(key, Integer) for key in keys),
        _required("request_id", Json(str | int)),
        _required("arrived_at", Double),
        _required("pressed_at", Double),
        _required("sent", Integer),
        *columns,
        Index(f"{name}_by_version", "room", "version"),
    )


instructors = Table(
    "instructors",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("name", Text),
    Column("digest", Text, nullable=False, unique=True),
    _required("revoked", Boolean),
)

rooms = Table(
    "rooms",
    metadata,
    _key("code", Text),
    _required("version", BigInteger),
    _required("created_at", Double),
    # None for a room that was made with the server's key.
    Column("instructor", Integer),
)

personal_boards = Table(
    "personal_boards",
    metadata,
    _room(),
    _key("round", Integer),
    _key("player", Integer),
    _required("board_id", Text),
    _required("best", Json(Solution[int | tuple[int, int]])),
)

# The receipts that no room can keep. `code` is that of a room made or deleted, or a new
# instructor's id.
room_receipts = Table("room_receipts", metadata, _key("key", Text), _required("code", Text))

settings = _records(
    "settings",
    _required("title", Text),
    _required("locked", Boolean),
    _required("generated_names", Boolean),
    _required("anonymous", Boolean),
    _required("host_digests", Json(tuple[str, ...])),
    _required("projector_digests", Json(tuple[str, ...])),
    _required("assistants", Json(tuple[records.Assistant, ...])),
)

rosters = _records("rosters", _required("students", Json(tuple[Student, ...])))

plans = _records(
    "plans", _required("lesson", Json(Lesson | None)), _required("after_round", Integer)
)

assignments = _records(
    "assignments",
    _key("id", Integer),
    # As JSON, since a lesson's text may hold a NUL, which PostgreSQL's may not.
    _required("title", Json(str)),
    _required("notes", Json(str)),
    _required("homework", Boolean),
    _required("weight", Double),
    _required("counts", Boolean),
    _required("hold_answers", Boolean),
    _required("standalone", Boolean),
    Column("started_at", Double),
    _required("boards", Json(tuple[LessonBoard, ...])),
    _required("deleted", Boolean),
    _required("accommodations", Json(dict[str, records.Accommodation])),
)

players = _records(
    "players",
    _key("id", Integer),
    _required("name", Text),
    _required("digest", Text),
    _required("added_digests", Json(tuple[str, ...])),
    Column("seat_code_digest", Text),
    _required("joined_at", Double),
    _required("removed", Boolean),
    _required("claim", Json(Claim | None)),
    Column("student", Integer),
    Column("move_digest", Text),
    _required("move_expires_at", Double),
    _required("declined", Integer),
    Index("players_by_version", "room", "version"),
)

rounds = _records(
    "rounds",
    _key("number", Integer),
    _required("assignment", Integer),
    _required("board_id", Text),
    _required("best", Json(Solution[int | tuple[int, int]])),
    _required("setup", Json(LessonBoard)),
    Column("lesson_board", Integer),
    _required("homework", Boolean),
    _required("counts", Boolean),
    _required("attempt", Integer),
    Column("stage", Text),
    _required("optimum_shown", Boolean),
    Column("watching", Text),
    _required("started_at", Double),
    Column("deadline", Double),
    Column("stopped_at", Double),
    _required("closed", Boolean),
    _required("closed_at", Double),
    Column("ends_at", Double),
    Column("collected_at", Double),
    _required("shown", Json(records.Shown)),
)

submissions = _sent(
    "submissions",
    ("round", "attempt", "player"),
    _required("route", Text),
    _required("verdict", Json(Verdict)),
    _required("fault", Json(Remark | None)),
    _required("only_if_better", Boolean),
    Column("board_of", Integer),
    _required("seconds", Double),
    _required("first_times", Json(tuple[tuple[float, float], ...])),
)

step_lists = _sent(
    "step_lists",
    ("round", "attempt", "player"),
    _required("steps", Text),
    _required("credit", Json(Credit | None)),
    Column("board_of", Integer),
    _required("seconds", Double),
)

answers = _sent("answers", ("round", "player"), _required("value", Json(int | float | str)))

receipts = _records("receipts", _key("key", Text), _required("answer", Text))

# In the order in which they are read: a route is scored by its round's rules as it is put in.
TABLES: dict[type[records.Record], Table] = {
    records.RoomSettings: settings,
    records.Roster: rosters,
    records.LessonPlan: plans,
    records.Assignment: assignments,
    records.Player: players,
    records.Round: rounds,
    records.Submission: submissions,
    records.StepList: step_lists,
    records.Answer: answers,
    records.Receipt: receipts,
}
