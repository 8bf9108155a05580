"""A room's settings, and who runs it: hosts, assistants and projectors."""

from typing import Any

from msgspec.structs import replace

from crowflies.errors import ConflictError, NotFoundError
from crowflies.rooms.records import Assistant, Record
from crowflies.rooms.room import Room

MAX_HOSTS = 50
# Counting those who were revoked.
MAX_ASSISTANTS = 200


def configure(room: Room, changes: dict[str, Any]) -> list[Record]:
    return [replace(room.settings, **changes)]


def admit_host(room: Room, digest: str) -> list[Record]:
    return configure(room, {"host_digests": _latest(room.settings.host_digests, digest)})


def admit_projector(room: Room, digest: str) -> list[Record]:
    if digest in room.settings.projector_digests:
        return []
    return configure(room, {"projector_digests": _latest(room.settings.projector_digests, digest)})


def add_assistant(room: Room, name: str, digest: str, projector_digest: str) -> list[Record]:
    assistants = room.settings.assistants
    if len(assistants) >= MAX_ASSISTANTS:
        raise ConflictError(f"A room can have at most {MAX_ASSISTANTS} assistants.")
    added = Assistant(len(assistants) + 1, name, digest, projector_digest)
    return configure(room, {"assistants": (*assistants, added)})


def revoke_assistant(room: Room, assistant_id: int) -> list[Record]:
    """Any projector that they opened goes dark too."""
    assistants = list(room.settings.assistants)
    if not 1 <= assistant_id <= len(assistants):
        raise NotFoundError("There is no such assistant in this room.")
    gone = assistants[assistant_id - 1]
    assistants[assistant_id - 1] = _revoked(gone)
    projectors = tuple(it for it in room.settings.projector_digests if it != gone.projector_digest)
    return configure(room, {"assistants": tuple(assistants), "projector_digests": projectors})


def revoke_all(room: Room) -> list[Record]:
    """Students keep their seats, and the server's key can still make a host."""
    assistants = tuple(map(_revoked, room.settings.assistants))
    return configure(room, {"assistants": assistants, "host_digests": (), "projector_digests": ()})


def _revoked(assistant: Assistant) -> Assistant:
    return replace(assistant, digest="", projector_digest="")


def _latest(digests: tuple[str, ...], new: str) -> tuple[str, ...]:
    return (*digests, new)[-MAX_HOSTS:]
