"""The rules about who is in a room: joining, names, devices, the roster and the hosts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec.structs import replace

from crowflies.errors import ConflictError, ForbiddenError, NotFoundError
from crowflies.rooms import names, roster
from crowflies.rooms.records import Player, Record, Roster
from crowflies.rooms.room import Room

MAX_PLAYERS = 2000
MAX_HOSTS = 50
MOVE_SECONDS = 600

_roster_index = lru_cache(maxsize=8)(roster.index)


def join(room: Room, now: float, digest: str, typed_name: str) -> list[Record]:
    if digest in room.player_by_digest:
        return []
    if room.settings.locked:
        raise ForbiddenError("This room is locked. Ask your teacher to let you in.")
    if len(room.players) >= MAX_PLAYERS:
        raise ConflictError(f"This room is full: it holds {MAX_PLAYERS:,} players.")
    if room.settings.generated_names:
        name = names.generate(room.player_by_name)
    else:
        name = _told_apart(room, names.clean(typed_name))
    return [Player(id=len(room.players) + 1, name=name, digest=digest, joined_at=now)]


def edit_player(room: Room, player_id: int, name: str | None, removed: bool | None) -> list[Record]:
    player = room.player(player_id)
    if name is not None:
        player = replace(player, name=names.clean(name))
        if room.player_by_name.get(names.key(player.name), player.id) != player.id:
            raise ConflictError("Another player has that name.")
    if removed is not None:
        player = replace(player, removed=removed)
        if claimants(room).get(player.student, player.id) != player.id:
            player = replace(player, student=None)
    # Storing the settings again tells every screen that the standings have changed.
    return [player, room.settings]


def offer_move(room: Room, player_id: int, move_digest: str, expires_at: float) -> list[Record]:
    return [replace(room.player(player_id), move_digest=move_digest, move_expires_at=expires_at)]


def move(room: Room, now: float, move_digest: str, digest: str) -> list[Record]:
    if digest in room.player_by_digest:
        return []
    for player in room.players.values():
        if player.move_digest == move_digest and now < player.move_expires_at:
            return [replace(player, digest=digest, move_digest=None)]
    raise NotFoundError("That code is wrong, used or too old. Ask your teacher for a new one.")


def set_roster(room: Room, students: Sequence[roster.Student]) -> list[Record]:
    """Each claim follows its student to their place in the new roster, if they have one."""
    index = roster.index(students)
    records: list[Record] = [Roster(tuple(students))]
    for player in room.players.values():
        if player.student is not None:
            keys = map(roster.key, room.roster.students[player.student].identifiers())
            place = next((index[key] for key in keys if key in index), None)
            records.append(replace(player, student=place))
    return records


def claim(room: Room, player: Player, identifier: str) -> list[Record]:
    place = _roster_index(room.roster.students).get(roster.key(identifier))
    if player.student is not None:
        if place == player.student:
            return []
        raise ConflictError("You are on the class list already. Your teacher can undo that.")
    if place is None:
        raise NotFoundError("That is not on the class list. Check it, or ask your teacher.")
    if place in claimants(room):
        raise ConflictError(
            "Someone has already used that identifier. Check it, or tell your teacher."
        )
    return [replace(player, student=place)]


def undo_claim(room: Room, player_id: int) -> list[Record]:
    return [replace(room.player(player_id), student=None)]


def claimants(room: Room) -> dict[int | None, int]:
    """The player who holds each claimed row of the roster."""
    players = room.players.values()
    return {p.student: p.id for p in players if p.student is not None and not p.removed}


def configure(room: Room, changes: dict[str, Any]) -> list[Record]:
    return [replace(room.settings, **changes)]


def admit_host(room: Room, digest: str) -> list[Record]:
    return configure(room, {"host_digests": _latest(room.settings.host_digests, digest)})


def admit_projector(room: Room, digest: str) -> list[Record]:
    if digest in room.settings.projector_digests:
        return []
    return configure(room, {"projector_digests": _latest(room.settings.projector_digests, digest)})


def _latest(digests: tuple[str, ...], new: str) -> tuple[str, ...]:
    return (*digests, new)[-MAX_HOSTS:]


def _told_apart(room: Room, name: str) -> str:
    if names.key(name) not in room.player_by_name:
        return name
    stem = name[: names.MAX_LENGTH - len(f" {MAX_PLAYERS}")].rstrip()
    key = names.key(stem)
    return next(f"{stem} {n}" for n in count(2) if f"{key}{n}" not in room.player_by_name)
