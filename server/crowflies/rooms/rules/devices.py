"""A seat's devices: a student adds one by a seat code, and the host replaces all by a move code."""

from msgspec.structs import replace

from crowflies.errors import ConflictError, NotFoundError
from crowflies.rooms.records import Record
from crowflies.rooms.room import Room
from crowflies.rooms.rules import accommodations, answers, routes, seats

# Besides the first. One more takes the place of the oldest.
MAX_ADDED_DEVICES = 10
MOVE_SECONDS = 600
LONGEST_MOVE_SECONDS = 3 * 24 * 3600


def offer_seat(room: Room, digest: str, code_digest: str) -> list[Record]:
    return [replace(seats.active_player(room, digest), seat_code_digest=code_digest)]


def add_device(
    room: Room, now: float, code_digest: str, digest: str, stray_digest: str | None
) -> list[Record]:
    """`stray_digest` is the token of a second seat that the device may have taken by mistake."""
    if digest in room.player_by_digest:
        return []
    player = next((it for it in room.players.values() if it.seat_code_digest == code_digest), None)
    if player is None:
        raise NotFoundError("That seat code is wrong, or a newer one has replaced it.")
    added = (*player.added_digests, digest)[-MAX_ADDED_DEVICES:]
    return [replace(player, added_digests=added), *_absorb(room, now, stray_digest, player.id)]


def merge(room: Room, now: float, stray: int, player: int) -> list[Record]:
    """The host's word that two seats are one person's. The stray seat is removed.

    Its row of the roster goes to the other seat, unless that has one.
    """
    if room.player(stray).id == room.player(player).id or room.player(player).removed:
        raise ConflictError("Choose another player who is in the room.")
    carried = routes.carry_over(room, now, stray, player, room.rounds)
    carried += answers.carry_over(room, stray, player)
    carried += accommodations.carry_over(room, room.person(stray), room.person(player))
    old, kept = room.player(stray), room.player(player)
    if (
        kept.student is None
        and old.claim
        and seats.claimants(room).get(old.student, stray) == stray
    ):
        carried.append(replace(kept, student=old.student, claim=old.claim))
    # Storing the settings again tells every screen that the standings have changed.
    return [*carried, replace(old, removed=True, student=None, claim=None), room.settings]


def offer_move(room: Room, player_id: int, move_digest: str, expires_at: float) -> list[Record]:
    return [replace(room.player(player_id), move_digest=move_digest, move_expires_at=expires_at)]


def move(
    room: Room, now: float, move_digest: str, digest: str, stray_digest: str | None
) -> list[Record]:
    """The seat's other devices and its seat code stop working, since they may be in wrong hands."""
    if digest in room.player_by_digest:
        return []
    for player in room.players.values():
        if player.move_digest == move_digest and now < player.move_expires_at:
            alone = replace(player, added_digests=(), seat_code_digest=None, move_digest=None)
            return [replace(alone, digest=digest), *_absorb(room, now, stray_digest, player.id)]
    raise NotFoundError("That code is wrong, used or too old. Ask your teacher for a new one.")


def _absorb(room: Room, now: float, stray_digest: str | None, player: int) -> list[Record]:
    """Only routes that the player could still send are carried. The others wait for the host."""
    stray = room.player_by_digest.get(stray_digest or "")
    if stray is None:
        return []
    seat = room.player(stray)
    # A seat that is matched to the roster is another student's, on a borrowed device.
    if seat.removed or seat.student is not None or room.player(player).student is None:
        return []
    granted = accommodations.carry_over(room, room.person(stray), room.person(player))
    answered = [number for number, scores in room.scores.items() if stray in scores]
    extended = room.after(granted)
    in_time = [number for number in answered if _may_carry(extended, now, number, stray, player)]
    carried = [*granted, *routes.carry_over(room, now, stray, player, in_time)]
    carried += answers.carry_over(room, stray, player)
    if len(in_time) < len(answered):
        return carried
    return [*carried, *seats.edit_player(room, stray, None, removed=True)]


def _may_carry(room: Room, now: float, number: int, stray: int, player: int) -> bool:
    """Choosing between two exercises, or sound routes on two boards, would tell of their scores."""
    round_, held = room.round_for(player, number), room.counting(number, player)
    goes_by_score = round_.setup.personal or round_.setup.exercise is not None
    is_contested = goes_by_score and held is not None and held.fault is None
    # The second seat's own board shows its answer at that seat's deadline.
    is_given_away = round_.setup.personal and room.shown_stage(room.round_for(stray, number), now)
    return round_.status(now) != "closed" and not is_contested and not is_given_away
