"""A host, a projector and students who use a real server as their pages would."""

import csv
import io
import json
import secrets
import time
from contextlib import contextmanager

# Four points in a row, so that every length can be worked out by eye.
BOARD = {"puzzle": "line", "text": "0,0\n10,0\n20,0\n30,0\n"}
SHORTEST = [0, 1, 2, 3]
LONGER = [0, 1, 3, 2]  # A third longer, which scores 42.
BROKEN = [0, 1]

PATIENCE = 30


class Person:
    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token

    def via(self, server):
        """The same person, sent to another server."""
        return type(self)(server, self.code, self.token)

    def ask(self, method, path="", json=None, **details):
        address = f"/api/rooms/{self.code}{path}"
        return self.server.request(method, address, self.token, json=json, **details)

    def do(self, method, path="", json=None, **details):
        response = self.ask(method, path, json, **details)
        assert response.status_code == 200, response.text
        return response.json()

    def state(self):
        return self.do("GET")

    @contextmanager
    def screen(self, **details):
        with self.server.socket(f"/ws/rooms/{self.code}", **details) as socket:
            screen = Screen(socket)
            screen.send("hello", token=self.token)
            screen.next("state")
            yield screen


class Student(Person):
    def send(self, route, round=1, request_id=None):
        body = {"route": route, "request_id": request_id or secrets.token_hex(8)}
        return self.ask("POST", f"/rounds/{round}/routes", body)

    def submit(self, *arguments, **options):
        response = self.send(*arguments, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def offer(self, round=1, **fields):
        """With `steps` or an `answer`."""
        return self.ask("POST", f"/rounds/{round}/routes", fields)

    def hand_in(self, round=1, **fields):
        return self.do("POST", f"/rounds/{round}/routes", fields)


class Host(Person):
    @classmethod
    def of_new_room(cls, server, **details):
        response = server.post("/api/rooms", details, server.key)
        assert response.status_code == 200, response.text
        return cls(server, **response.json())

    @property
    def visitor(self):
        return Person(self.server, self.code)

    def join(self, name, **details):
        seat = self.visitor.do("POST", "/players", {"name": name, **details})
        return Student(self.server, self.code, seat["token"])

    def projector(self):
        return Person(self.server, self.code, self.do("POST", "/projector")["token"])

    def open(self, board=BOARD, **settings):
        return self.do("POST", "/rounds", {**board, **settings})

    def reveal(self, stage=None, round=1):
        return self.do("POST", f"/rounds/{round}/reveal", {"stage": stage} if stage else {})

    def routes(self, round=1):
        listed = self.do("GET", f"/rounds/{round}/routes")["routes"]
        return {row["name"]: row["route"] for row in listed}

    def results(self):
        text = self.ask("GET", "/results.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))


class Screen:
    """A socket, with the state that its events add up to and every message that it was sent."""

    def __init__(self, socket):
        self.socket, self.state, self.messages = socket, {}, []

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.messages.append(message)
        if message["type"] in ("state", "round", "reveal", "update"):
            self.state.update(message)
        return message

    def next(self, type):
        while (message := self.receive())["type"] != type:
            assert message["type"] != "error", message
        return message

    def until(self, holds):
        while not holds(self.state):
            self.receive()
        return self.state

    def flush(self):
        """Read all that the server has sent so far."""
        self.send("ping")
        self.next("pong")


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never came to hold"
        time.sleep(0.05)
