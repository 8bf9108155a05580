"""Who is asking. Every route and socket comes through one of these."""

import hmac
from collections.abc import Hashable

from flask import request

from crowflies.errors import ForbiddenError, UnauthorizedError
from crowflies.rooms import tokens
from crowflies.rooms.room import STAFF, Caller, Role, Room
from crowflies.rooms.rules import seats
from crowflies.rooms.storage.directory import Directory, Instructor
from crowflies.web.classes.backend import backend
from crowflies.web.classes.limits import WRONG

# Nobody guesses a key of this length, so its holder need never wait behind someone who tries.
STRONG_KEY_LENGTH = 20


def bearer() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise UnauthorizedError("This needs a key or token.")
    return token.strip()


def guesser(kind: str) -> Hashable:
    return kind, request.remote_addr


def as_administrator() -> None:
    if as_instructor():
        raise ForbiddenError("Only the server's own key can do that.")


def as_instructor() -> Instructor | None:
    """None for the server's own key, which has every room."""
    given, key = bearer(), backend().instructor_key
    if len(given) == tokens.TOKEN_LENGTH and (
        found := backend().store.ask(Directory.instructor, tokens.digest(given))
    ):
        return found

    def check() -> None:
        # A header arrives as Latin-1, whatever its bytes meant.
        if not hmac.compare_digest(given.encode("latin-1"), key.encode()):
            raise UnauthorizedError("That is not this server's instructor key.")

    if len(key) >= STRONG_KEY_LENGTH:
        backend().guesses.remember(guesser("key"), "key")
    backend().guesses.attempt(guesser("key"), check, "key")
    return None


def as_visitor(code: str) -> Room:
    """For someone who has only a code, which might be a guess."""
    shared, who = backend(), guesser("code")
    room = shared.guesses.attempt(
        who, lambda: shared.store.read(tokens.room_code(code)), _guess(code)
    )
    shared.guesses.remember(who, room.code)
    return room


def as_host(code: str) -> Room:
    room, _ = as_one_of(code, "host")
    return room


def as_staff(code: str) -> Room:
    room, _ = as_one_of(code, *STAFF)
    return room


def as_grader(code: str) -> Room:
    """For staff who read scores, with every list of steps marked."""
    return backend().backlog.marked(as_staff(code))


def as_leader(code: str, number: int) -> Room:
    """An assistant runs live rounds, and homework is the host's."""
    room = as_staff(code)
    return as_host(code) if room.round(number).homework else room


def as_player(code: str) -> tuple[Room, int]:
    """One who has not been removed."""
    room, caller = as_one_of(code, "player")
    return room, seats.active_player(room, caller.digest).id


def as_one_of(code: str, *roles: Role) -> tuple[Room, Caller]:
    room, caller = with_token(code, bearer())
    if caller.role not in roles:
        raise ForbiddenError(f"Only the room's {' or '.join(roles)} can do that.")
    return room, caller


def with_token(code: str, token: str) -> tuple[Room, Caller]:
    """A valid token is never held up, whatever others at its address have tried."""
    shared = backend()
    try:
        room = shared.store.read(tokens.room_code(code))
        caller = room.caller(tokens.digest(token))
    except WRONG:
        shared.guesses.miss_once(guesser("code"), _guess(code))
        raise
    shared.guesses.remember(guesser("code"), room.code)
    return room, caller


def _guess(code: str) -> str:
    return tokens.normalize_code(code)[: 2 * tokens.CODE_LENGTH]
