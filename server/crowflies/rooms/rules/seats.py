"""The rules about who is in a room: joining, names and the roster."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from crowflies.errors import ConflictError, ForbiddenError, NotFoundError
from crowflies.rooms import names
from crowflies.rooms.records import Person, Player, Record, Roster
from crowflies.rooms.room import Room
from crowflies.rooms.roster.claims import Claim, Finder, same_name
from crowflies.rooms.roster.students import Student, index, key
from crowflies.rooms.rules import accommodations

MAX_PLAYERS = 2000

_roster_index = lru_cache(maxsize=8)(index)


class Rematch(Struct, frozen=True):
    before: str
    after: str


class MatchChanges(Struct):
    """What a new roster would do to the matches of the players who are in the room."""

    kept: int = 0
    regained: int = 0
    # Students by name.
    lost: list[str] = []
    moved: list[Rematch] = []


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


def active_player(room: Room, digest: str) -> Player:
    player = room.player(room.caller(digest).player)
    if player.removed:
        raise ForbiddenError("The host has removed you from this room.")
    return player


def edit_player(room: Room, player_id: int, name: str | None, removed: bool | None) -> list[Record]:
    player = room.player(player_id)
    if name is not None:
        player = replace(player, name=names.clean(name))
        if room.player_by_name.get(names.key(player.name), player.id) != player.id:
            raise ConflictError("Another player has that name.")
    if removed is not None:
        player = replace(player, removed=removed)
        if claimants(room).get(player.student, player.id) != player.id:
            player = replace(player, student=None, claim=None)
    # Storing the settings again tells every screen that the standings have changed.
    return [player, room.settings]


def set_roster(room: Room, students: Sequence[Student]) -> list[Record]:
    """A claim on someone whom the roster lacks is kept, for the next roster that lists them."""
    changed = (it for it in _rematched(room, students) if it != room.players[it.id])
    return [Roster(tuple(students)), *changed, *accommodations.follow_roster(room, students)]


def match_changes(room: Room, students: Sequence[Student]) -> MatchChanges:
    changes = MatchChanges()
    for player in _rematched(room, students):
        before, after = room.players[player.id].student, player.student
        if player.removed:
            continue
        if before is None:
            changes.regained += after is not None
        elif after is None:
            changes.lost.append(room.roster.students[before].name)
        elif same_name(old := room.roster.students[before], new := students[after]):
            changes.kept += 1
        else:
            changes.moved.append(Rematch(old.name, new.name))
    return changes


def claim(room: Room, player: Player, identifier: str) -> list[Record]:
    place = _place(room, identifier)
    if player.student is not None:
        if place == player.student:
            return []
        raise ConflictError("You are on the class list already. Your teacher can undo that.")
    if place is None:
        raise NotFoundError("That is not on the class list. Check it, or ask your teacher.")
    if place in claimants(room):
        raise ConflictError(
            "That identifier already has a seat in this room. If the seat is yours, choose "
            "“Add a device” where you joined first, and enter its seat code here. If that "
            "device is lost, or it was not you, tell your teacher."
        )
    student = room.roster.students[place]
    return [replace(player, student=place, claim=Claim(student, identifier.strip()))]


def match(room: Room, player_id: int, identifier: str) -> list[Record]:
    """The host's own match, which replaces any that the player has."""
    player, place = room.player(player_id), _listed_place(room, identifier)
    if place == player.student:
        return []
    student = room.roster.students[place]
    if holder := claimants(room).get(place):
        raise ConflictError(
            f"{student.name} is matched to {room.player(holder).name}. Unmatch them first."
        )
    return [replace(player, student=place, claim=Claim(student))]


def listed(room: Room, identifier: str) -> Person:
    place = _listed_place(room, identifier)
    student, holder = room.roster.students[place], claimants(room).get(place)
    return Person(room.player(holder) if holder else None, student)


def undo_claim(room: Room, player_id: int) -> list[Record]:
    return [replace(room.player(player_id), student=None, claim=None)]


def claimants(room: Room) -> dict[int | None, int]:
    """The player who holds each claimed row of the roster."""
    players = room.players.values()
    return {p.student: p.id for p in players if p.student is not None and not p.removed}


def _listed_place(room: Room, identifier: str) -> int:
    place = _place(room, identifier)
    if place is None:
        raise NotFoundError("No student on the roster has that identifier.")
    return place


def _place(room: Room, identifier: str) -> int | None:
    return _roster_index(room.roster.students).get(key(identifier))


def _rematched(room: Room, students: Sequence[Student]) -> list[Player]:
    """Each player who has a claim, as they would be under this roster."""
    finder, taken, players = Finder(students), set(), []
    claims = {player.id: player.claim for player in room.players.values() if player.claim}

    def precedence(player_id: int) -> tuple[bool, bool, int]:
        """Where two claims lead to one row, it stays with its holder, or goes to who typed it."""
        is_typed = finder.typed_place(claims[player_id]) is not None
        return room.players[player_id].student is None, not is_typed, player_id

    for player in map(room.player, sorted(claims, key=precedence)):
        place, followed = finder.follow(claims[player.id])
        if not player.removed:
            if place in taken:
                place, followed = None, claims[player.id]
            taken.add(place)
        players.append(replace(player, student=place, claim=followed))
    return players


def _told_apart(room: Room, name: str) -> str:
    if names.key(name) not in room.player_by_name:
        return name
    stem = name[: names.MAX_LENGTH - len(f" {MAX_PLAYERS}")].rstrip()
    key = names.key(stem)
    return next(f"{stem} {n}" for n in count(2) if f"{key}{n}" not in room.player_by_name)
