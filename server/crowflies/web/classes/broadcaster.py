"""Keeping every open socket up to date with its room.

Nothing here is told what happened, only that the room has a new version. Each subscriber is then
sent the parts of its state that differ from what it has. So a change made on another server, a
missed notification and a deadline passing all take the same path.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import gevent
from gevent.event import Event

from crowflies.errors import RefusalError
from crowflies.rooms import tokens
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.storage.store import RoomStore
from crowflies.rooms.views.state import Parts, RoomView, epoch
from crowflies.web.addresses import join_link
from crowflies.web.connection import Connection

# Joins and answers are gathered for this long, and then shown together.
MERGE_SECONDS = 0.5
# How often to look for changes that no notification told of.
LOOK_SECONDS = 2
# How long a pass over the subscribers may keep the event loop to itself.
TURN_SECONDS = 0.02

_ALWAYS_SENT = {"round": ("round", "board", "play"), "reveal": ("round", "reveal")}

log = logging.getLogger(__name__)


def refuse(connection: Connection, refusal: RefusalError, request_id: object = None) -> None:
    connection.send_error(refusal, retry=refusal.status in (429, 503), request_id=request_id)


def greeting(room: Room, caller: Caller) -> dict[str, Any]:
    """The keys of the state that never change."""
    if caller.role == "player":
        return {"role": caller.role}
    return {"role": caller.role, "join": join_link(room.code)}


class Subscriber:
    """One socket, and what it has been sent."""

    def __init__(
        self, connection: Connection, caller: Caller, greeting: dict[str, Any], brief: bool = False
    ) -> None:
        self.connection, self.caller = connection, caller
        self._greeting, self._brief = greeting, brief
        self._parts: Parts = {}
        self._version = ""
        self._view_number = 0
        self._attempt: tuple[int, int] | None = None
        self._stage: str | None = None

    def show(self, view: RoomView, view_number: int, *, quick: bool = False) -> None:
        try:
            view.room.caller(self.caller.digest)
        except RefusalError as refusal:
            self.dismiss(refusal)
            return
        version = view.version(self.caller)
        if version == self._version:
            return
        parts = view.state(self.caller, quick=quick, brief=self._brief)
        # Working out a reveal lets others run, and one may have shown a later view by now.
        if view_number < self._view_number:
            return
        for message in self._messages(view, parts):
            self.connection.send({**message, "version": version, "now": view.now})
        self._parts, self._view_number = parts, view_number
        self._version = version if not quick or view.is_ready_for(self.caller) else ""

    def dismiss(self, refusal: RefusalError) -> None:
        refuse(self.connection, refusal)
        self.connection.finish()

    def _messages(self, view: RoomView, parts: Parts) -> list[dict[str, Any]]:
        attempt = (view.round.number, view.round.attempt) if view.round else None
        opened = attempt != self._attempt
        revealed = view.stage and (opened or view.stage != self._stage)
        self._attempt, self._stage = attempt, view.stage
        if not self._parts:
            return [{"type": "state", **self._greeting, **parts}]
        changed = {key: part for key, part in parts.items() if part != self._parts[key]}
        events = [kind for kind, due in (("round", opened), ("reveal", revealed)) if due]
        if events and not view.hides_rounds_from(self.caller):
            return [
                {"type": kind, **{key: parts[key] for key in _ALWAYS_SENT[kind]}, **changed}
                for kind in events
            ]
        # A brief state's page reads the rest for itself whenever the version changes.
        return [{"type": "update", **changed}] if changed or self._brief else []


class Broadcaster:
    def __init__(self, store: RoomStore, view: Callable[[Room], RoomView]) -> None:
        self._store, self._view = store, view
        self._channels: dict[str, _Channel] = {}
        self._view_numbers = count(1)

    def enter(self, room: Room, subscriber: Subscriber) -> None:
        """Send the subscriber its state, and from then on every change to it."""
        if room.code not in self._channels:
            self._channels[room.code] = _Channel(self._store.recall(room.code) or room)
            gevent.spawn(self._serve, self._channels[room.code])
        channel = self._channels[room.code]
        channel.subscribers.add(subscriber)
        try:
            subscriber.show(self._view(channel.room), next(self._view_numbers))
        except BaseException:
            channel.subscribers.discard(subscriber)
            raise

    def leave(self, code: str, subscriber: Subscriber) -> None:
        if channel := self._channels.get(code):
            channel.subscribers.discard(subscriber)

    def changed(self, code: str, room: Room | None) -> None:
        channel = self._channels.get(code)
        if channel and room is None:
            while channel.subscribers:
                channel.subscribers.pop().dismiss(tokens.no_such_room())
        elif channel and room and room.version != channel.room.version:
            channel.room = room
            channel.woken.set()

    def heard(self, code: str, version: int) -> None:
        """Some server, perhaps this one, has committed that version. 0 means deleted."""
        channel = self._channels.get(code)
        if channel and not 0 < version <= channel.room.version:
            self._store.refresh(code)

    def is_showing(self, board_id: str) -> bool:
        """Whether a room that someone has open has a round on this board."""
        rooms = (channel.room for channel in self._channels.values())
        return any(r.board_id == board_id for room in rooms for r in room.rounds.values())

    def catch_up(self) -> None:
        for code in list(self._channels):
            self._store.refresh(code)

    def _serve(self, channel: "_Channel") -> None:
        while channel.subscribers:
            view = self._view(channel.room)
            try:
                self._show(channel, view, next(self._view_numbers))
            except Exception:
                log.exception("A room's subscribers could not be brought up to date.")
                # A reveal needs a worker, and the room may not change again.
                self._store.refresh(channel.room.code)
                gevent.sleep(LOOK_SECONDS)
            else:
                self._rest(channel, view)
        del self._channels[channel.room.code]

    def _show(self, channel: "_Channel", view: RoomView, number: int) -> None:
        subscribers = sorted(
            channel.subscribers, key=lambda subscriber: subscriber.caller.role == "player"
        )
        for subscriber in _sharing_the_loop(subscribers):
            subscriber.show(view, number, quick=True)
        # Everyone has the reveal before anyone waits for a repair to be found.
        for subscriber in _sharing_the_loop(subscribers if view.stage else []):
            if channel.room.edition != view.room.edition:
                break
            subscriber.show(view, number)

    def _rest(self, channel: "_Channel", shown: RoomView) -> None:
        """Wait for what all must see at once, or until lesser changes have been gathered."""
        show_at = float("inf")
        while channel.subscribers:
            channel.woken.clear()
            room, now = channel.room, time.time()
            if room.version != shown.room.version:
                show_at = min(show_at, now + MERGE_SECONDS)
            if now >= show_at or epoch(room, now) != shown.epoch:
                return
            due = min([show_at, *(end for end in room.deadlines() if end > now)]) - now
            if not channel.woken.wait(min(due, LOOK_SECONDS)) and due > LOOK_SECONDS:
                self._store.refresh(room.code)


class _Channel:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.subscribers: set[Subscriber] = set()
        self.woken = Event()


def _sharing_the_loop(subscribers: list[Subscriber]) -> Iterator[Subscriber]:
    turn_ends = time.monotonic() + TURN_SECONDS
    for subscriber in subscribers:
        yield subscriber
        if time.monotonic() > turn_ends:
            with suppress(TimeoutError), gevent.Timeout(TURN_SECONDS, TimeoutError):
                gevent.idle()
            turn_ends = time.monotonic() + TURN_SECONDS
