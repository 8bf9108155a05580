"""A seat, and the rounds that are open to it."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import msgspec

from crowflies.client import saved_seats
from crowflies.client.connection import Connection
from crowflies.client.links import read_link
from crowflies.errors import ForbiddenError, InputError
from crowflies.library.boards import Board, Verdict, playable, read_route
from crowflies.play import verdicts
from crowflies.play.exercises import Credit

_CHECK_THE_LINK = "Check the join link."
_CHECK_THE_CODE = "Check the join link, and the code under “Add a device” in your browser."
_USE_THE_SEAT_CODE = "To use a seat that you have in a browser, pass its `seat_code` to `Seat`."
_NOT_STORED = "It was not stored. `open_rounds()` and `open_exercises()` list what is open to you."
_WHEN_SEATED = {403: "Ask your teacher to let you back in.", 404: _CHECK_THE_LINK}


class Seat:
    """Joins the room, or returns to the seat that this computer saved under that name.

    With the `seat_code` from “Add a device”, it shares the seat that you use in a browser.
    """

    def __init__(self, join_link: str, name: str = "", *, seat_code: str | None = None) -> None:
        link = read_link(join_link)
        if not isinstance(name, str):
            raise InputError("A name must be text. Put it in quotes.")
        self._connection = Connection(link.room)
        # By round: the last request, while it is unknown whether the server stored it.
        self._unanswered: dict[int, dict[str, Any]] = {}
        self.name: str = self._sit(link.room, name, seat_code or link.seat_code)

    def __repr__(self) -> str:
        return f"<Seat of {self.name}>"

    def claim(self, identifier: str | int) -> None:
        """Say who you are on the class list, by student number, username or email."""
        ask, typed = self._connection.ask, str(identifier).strip()
        # A program says it at every run, and the server takes few claims from one player.
        if ask("", advice=_WHEN_SEATED)["you"]["claimed_as"] != typed:
            ask("/claim", {"identifier": typed}, {409: _USE_THE_SEAT_CODE})

    def open_rounds(self) -> list["Round"]:
        """Every round that takes a route from you, live or homework, oldest first."""
        return [it for it in self._open() if not it.exercise]

    def open_exercises(self) -> list["Round"]:
        """Every round that takes an algorithm's steps from you."""
        return [it for it in self._open() if it.exercise]

    def _open(self) -> list["Round"]:
        home = self._connection.ask("/home", advice=_WHEN_SEATED)
        rounds = [
            Round(
                number=it["round"],
                puzzle=it["puzzle"],
                exercise=it["exercise"],
                title=it["title"],
                assignment=work["title"],
                answered=it["answered"],
                _seat=self,
            )
            for work in home["assignments"]
            for it in work["rounds"]
            if it["status"] != "closed"
        ]
        return sorted(rounds, key=lambda it: it.number)

    def _sit(self, room: str, name: str, seat_code: str | None) -> str:
        """Returns the name that the room knows the seat by."""
        saved, ask = saved_seats.reserve(room, name), self._connection.ask
        if seat_code:
            # Routes that were sent from a second seat under this name may follow the student.
            stray = saved.token if name else None
            wanted = {"seat_code": seat_code, "secret": saved.secret, "stray_token": stray}
            seat = ask("/seats", wanted, {404: _CHECK_THE_CODE})
            saved_seats.keep(room, seat["name"], seat["token"])
        elif saved.token:
            self._connection.token = saved.token
            return str(ask("", advice=_WHEN_SEATED)["you"]["name"])
        else:
            seat = ask("/players", {"name": name, "secret": saved.secret}, {404: _CHECK_THE_LINK})
        saved_seats.keep(room, name, seat["token"])
        self._connection.token = seat["token"]
        return str(seat["name"])

    def _fetch_board(self, number: int) -> Board:
        fields = self._connection.ask(f"/rounds/{number}", advice=_WHEN_SEATED)["board"]
        if fields is None:
            raise ForbiddenError(f"The host has removed you from this room. {_WHEN_SEATED[403]}")
        return Board(fields)

    def _send(self, number: int, wanted: dict[str, Any]) -> dict[str, Any]:
        """The same work after a failure goes under the same id, so the server stores it once."""
        request = self._unanswered.get(number, {})
        if not wanted.items() <= request.items():
            request = self._unanswered[number] = {**wanted, "request_id": secrets.token_hex(16)}
        advice = {**_WHEN_SEATED, 409: _NOT_STORED}
        reply = self._connection.ask(f"/rounds/{number}/routes", request, advice)
        self._unanswered.pop(number, None)
        return reply


@dataclass(frozen=True)
class Receipt:
    # False where earlier work still counts, or "no route" was sent with `only_if_better`.
    stored: bool
    # None unless the round gives verdicts.
    verdict: Verdict | Credit | None


@dataclass(frozen=True)
class Round:
    number: int
    puzzle: str
    # The algorithm whose steps it takes. None where it takes a route.
    exercise: str | None
    title: str
    # Its homework's or class's title.
    assignment: str
    # Whether you had sent anything in it when it was listed.
    answered: bool
    _seat: Seat = field(repr=False)

    @cached_property
    def board(self) -> Board:
        """Fetched on first use, since that is when the server makes a personal board."""
        return self._seat._fetch_board(self.number)

    def send(self, route: Any, *, only_if_better: bool = False) -> Receipt:
        """Send a route, or an exercise's steps so far. Returns once the server has it on disk."""
        if self.exercise:
            return self._send_steps(route, only_if_better=bool(only_if_better))
        stops = read_route(self.board, route)
        # The server would store it in place of a good one, and score it 0.
        if broken := verdicts.broken_rule(playable(self.board), stops):
            raise InputError(
                f"{broken.message} Nothing was sent. Mend the route, and send it again."
            )
        wanted = {"route": stops, "only_if_better": bool(only_if_better)}
        reply = self._seat._send(self.number, wanted)
        if reply["verdict"] is None:
            return Receipt(reply["stored"], None)
        judged = msgspec.convert(reply["verdict"], verdicts.Verdict)
        return Receipt(reply["stored"], Verdict.on(self.board, stops, judged))

    def _send_steps(self, given: Any, *, only_if_better: bool) -> Receipt:
        steps = _as_json(given)
        # An empty list is a solver's "no route", and would wipe out the steps that are stored.
        if not (isinstance(steps, list) and steps and all(isinstance(it, dict) for it in steps)):
            raise InputError(
                f"Round {self.number} is the exercise {self.exercise}, so it takes a list of that "
                "algorithm's steps, each a dict as in docs/exercises.md, and no route. Nothing was "
                "sent. `open_rounds()` lists the rounds that take a route."
            )
        reply = self._seat._send(self.number, {"steps": steps, "only_if_better": only_if_better})
        return Receipt(reply["stored"], msgspec.convert(reply["verdict"], Credit | None))


def _as_json(steps: Any) -> Any:
    """With lists and Python's own numbers in place of generators, tuples and NumPy's."""

    def plain(value: Any) -> Any:
        if isinstance(value, Iterator | range):
            return list(value)
        if hasattr(value, "tolist"):
            return value.tolist()
        raise InputError(f"A step holds numbers and lists, and not {value!r:.40}.")

    return msgspec.json.decode(msgspec.json.encode(steps, enc_hook=plain))
