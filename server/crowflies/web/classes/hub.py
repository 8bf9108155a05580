"""Keeping every open socket up to date with its room.

Nothing here is told what happened, only that the room has a new version. Each screen is then sent
the parts of its state that differ from what it has. So a change made on another server, a missed
notification and a deadline passing all take the same path.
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
from crowflies.rooms import tokens, views
from crowflies.rooms.room import Caller, Room
from crowflies.rooms.storage.ledger import Ledger
from crowflies.rooms.views import Parts, Scene
from crowflies.web.sockets import Connection

# Joins and answers are gathered for this long, and then shown together.
MERGE_SECONDS = 0.5
# How often to look for changes that no notification told of.
LOOK_SECONDS = 2
# How long a pass over the screens may keep the event loop to itself.
TURN_SECONDS = 0.02

_ALWAYS_SENT = {"round": ("round", "board", "play"), "reveal": ("round", "reveal")}

log = logging.getLogger(__name__)


def refuse(connection: Connection, refusal: RefusalError, request_id: object = None) -> None:
    connection.send_error(refusal, retry=refusal.status in (429, 503), request_id=request_id)


class Screen:
    """One socket, and what it has been sent."""

    def __init__(self, connection: Connection, caller: Caller, greeting: dict[str, Any]) -> None:
        self.connection, self.caller, self._greeting = connection, caller, greeting
        self._parts: Parts = {}
        self._version = ""
        self._scene_number = 0
        self._attempt: tuple[int, int] | None = None
        self._stage: str | None = None

    def show(self, scene: Scene, scene_number: int, *, quick: bool = False) -> None:
        try:
            scene.room.caller(self.caller.digest)
        except RefusalError as refusal:
            self.dismiss(refusal)
            return
        version = scene.version(self.caller)
        if version == self._version:
            return
        parts = scene.state(self.caller, quick=quick)
        # Working out a reveal lets others run, and one may have shown a later scene by now.
        if scene_number < self._scene_number:
            return
        for message in self._messages(scene, parts):
            self.connection.send({**message, "version": version, "now": scene.now})
        self._parts, self._scene_number = parts, scene_number
        self._version = version if not quick or scene.is_ready_for(self.caller) else ""

    def dismiss(self, refusal: RefusalError) -> None:
        refuse(self.connection, refusal)
        self.connection.finish()

    def _messages(self, scene: Scene, parts: Parts) -> list[dict[str, Any]]:
        attempt = (scene.round.number, scene.round.attempt) if scene.round else None
        opened = attempt != self._attempt
        revealed = scene.stage and (opened or scene.stage != self._stage)
        self._attempt, self._stage = attempt, scene.stage
        if not self._parts:
            return [{"type": "state", **self._greeting, **parts}]
        changed = {key: part for key, part in parts.items() if part != self._parts[key]}
        events = [kind for kind, due in (("round", opened), ("reveal", revealed)) if due]
        if events and not scene.hides_rounds_from(self.caller):
            return [
                {"type": kind, **{key: parts[key] for key in _ALWAYS_SENT[kind]}, **changed}
                for kind in events
            ]
        return [{"type": "update", **changed}] if changed else []


class Hub:
    def __init__(self, ledger: Ledger, scene: Callable[[Room], Scene]) -> None:
        self._ledger, self._scene = ledger, scene
        self._audiences: dict[str, _Audience] = {}
        self._scene_numbers = count(1)

    def enter(self, room: Room, screen: Screen) -> None:
        """Send the screen its state, and from then on every change to it."""
        if room.code not in self._audiences:
            self._audiences[room.code] = _Audience(self._ledger.recall(room.code) or room)
            gevent.spawn(self._serve, self._audiences[room.code])
        audience = self._audiences[room.code]
        audience.screens.add(screen)
        try:
            screen.show(self._scene(audience.room), next(self._scene_numbers))
        except BaseException:
            audience.screens.discard(screen)
            raise

    def leave(self, code: str, screen: Screen) -> None:
        if audience := self._audiences.get(code):
            audience.screens.discard(screen)

    def changed(self, code: str, room: Room | None) -> None:
        audience = self._audiences.get(code)
        if audience and room is None:
            while audience.screens:
                audience.screens.pop().dismiss(tokens.no_such_room())
        elif audience and room and room.version != audience.room.version:
            audience.room = room
            audience.woken.set()

    def heard(self, code: str, version: int) -> None:
        """Some server, perhaps this one, has committed that version. 0 means deleted."""
        audience = self._audiences.get(code)
        if audience and not 0 < version <= audience.room.version:
            self._ledger.refresh(code)

    def is_showing(self, board_id: str) -> bool:
        """Whether a room that someone has open has a round on this board."""
        rooms = (audience.room for audience in self._audiences.values())
        return any(r.board_id == board_id for room in rooms for r in room.rounds.values())

    def catch_up(self) -> None:
        for code in list(self._audiences):
            self._ledger.refresh(code)

    def _serve(self, audience: "_Audience") -> None:
        while audience.screens:
            scene = self._scene(audience.room)
            try:
                self._show(audience, scene, next(self._scene_numbers))
            except Exception:
                log.exception("A room's screens could not be brought up to date.")
            self._rest(audience, scene)
        del self._audiences[audience.room.code]

    def _show(self, audience: "_Audience", scene: Scene, number: int) -> None:
        screens = sorted(audience.screens, key=lambda screen: screen.caller.role == "player")
        for screen in _sharing_the_loop(screens):
            screen.show(scene, number, quick=True)
        # Everyone has the reveal before anyone waits for a repair to be found.
        for screen in _sharing_the_loop(screens if scene.stage else []):
            if audience.room.edition != scene.room.edition:
                break
            screen.show(scene, number)

    def _rest(self, audience: "_Audience", shown: Scene) -> None:
        """Wait for what all must see at once, or until lesser changes have been gathered."""
        show_at = float("inf")
        while audience.screens:
            audience.woken.clear()
            room, now = audience.room, time.time()
            if room.version != shown.room.version:
                show_at = min(show_at, now + MERGE_SECONDS)
            if now >= show_at or views.epoch(room, now) != shown.epoch:
                return
            running = [r for r in room.rounds.values() if r.status(now) == "open"]
            due = min([show_at, *(r.deadline for r in running if r.deadline)]) - now
            if not audience.woken.wait(min(due, LOOK_SECONDS)) and due > LOOK_SECONDS:
                self._ledger.refresh(room.code)


class _Audience:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.screens: set[Screen] = set()
        self.woken = Event()


def _sharing_the_loop(screens: list[Screen]) -> Iterator[Screen]:
    turn_ends = time.monotonic() + TURN_SECONDS
    for screen in screens:
        yield screen
        if time.monotonic() > turn_ends:
            with suppress(TimeoutError), gevent.Timeout(TURN_SECONDS, TimeoutError):
                gevent.idle()
            turn_ends = time.monotonic() + TURN_SECONDS
