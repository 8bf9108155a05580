"""Play a small class, and keep its database with what the server said about it.

Run it once for each version of the schema, and never replace a released version's files:

    PYTHONPATH=tests python tests/compatibility/record.py
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from crowflies.puzzles.registry import NAMES
from support.puzzles.boards import best_route
from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST, Host
from support.rooms.exercises import DIJKSTRA, RIGHT, SLIPPED
from support.rooms.terms import PERSONAL, new_assistant
from support.server import Server

ROSTER = "Name,Student ID\nAda Lovelace,007\nZoë Åberg,008\nAbsent Student,009\n"
LESSON = f"""
title = "Rows"
notes = "Say little."
[[boards]]
puzzle = "line"
text = {json.dumps(BOARD["text"])}
question = "Why not start in the middle?"
replay = "two-opt"
verdicts = true
[[boards]]
puzzle = "maze"
level = "easy"
"""
IN_2286 = 10**10


def play_in_class(server):
    host = Host.of_new_room(server, title="Week 1", request_id="made")
    host.do("PUT", "/roster", data=ROSTER.encode())
    host.do("PUT", "/lesson", data=LESSON)
    ada, zoe, _ = (host.join(name) for name in ("Ada", "佐藤 Zoë", "Removed"))
    ada.do("POST", "/claim", {"identifier": "007"})
    host.do("PUT", "/players/2/claim", {"identifier": "008"})
    host.do("PATCH", "/players/3", {"removed": True})
    host.do("PATCH", json={"locked": True, "anonymous": True})

    host.do("POST", "/lesson/boards/1")
    ada.submit(LONGER, request_id="first")
    zoe.submit(BROKEN)
    host.reveal("histogram")
    host.do("POST", "/rounds/1/second-attempt")
    ada.submit(SHORTEST)
    host.reveal()
    host.do("POST", "/rounds/1/replay", {"algorithm": "two-opt"})
    for puzzle in NAMES:
        opened = host.open(
            {"puzzle": puzzle, "level": "easy", "seed": 1}, timer=600, hints=True, speed=True
        )
        best = best_route(server, opened["board"])
        for _ in range(2):
            offer = {"route": best, "only_if_better": True}
            ada.do("POST", f"/rounds/{opened['round']}/routes", offer)
        zoe.submit(best[:2], opened["round"])
    host.do("POST", f"/rounds/{opened['round']}/pause")
    host.do("PATCH", "/rounds/2", {"counts": False, "request_id": "dropped"})
    return host, ada


def set_homework(server):
    host = Host.of_new_room(server, title="Homework")
    host.do("PUT", "/lesson", data=LESSON)
    host.do("POST", "/homework", {"deadline": IN_2286})
    ada = host.join("Ada")
    ada.submit(LONGER, request_id="first")
    return host, ada


def teach_a_term(server):
    key = server.post("/api/instructors", {"name": "Grace"}, server.key).json()["key"]
    host = Host(server, **server.post("/api/rooms", {"title": "Term"}, key).json())
    host.do("PUT", "/roster", data=ROSTER.encode())
    ada = host.join("Ada")
    host.do("PUT", "/players/1/claim", {"identifier": "007"})
    host.open()
    ada.submit(LONGER, request_id="first")
    homework = {"title": "Week 1", "deadline": IN_2286, "boards": [BOARD, PERSONAL], "weight": 2}
    for held in (False, True):
        made = host.do("POST", "/assignments", {**homework, "hold_answers": held})
        ada.do("GET", f"/rounds/{made['rounds'][1]}")
        for number in made["rounds"]:
            ada.submit(SHORTEST, number)
        host.do("PATCH", f"/assignments/{made['id']}", {"deadline": 0})
    host.do("PUT", "/assignments/2/players/1", {"deadline": IN_2286})
    host.do("PUT", "/assignments/3/students", {"identifier": "009", "excused": True})
    host.do("POST", "/assignments", {"title": "Later", "draft": True, "boards": [BOARD]})
    seat_code = ada.do("POST", "/seat-code")["seat_code"]
    laptop = host.visitor.do("POST", "/seats", {"seat_code": seat_code})["token"]

    kept, assistant = facts(host, ada), new_assistant(host)
    for path in ("/grades", "/assignments/4", "/rounds/3/players/1"):
        kept["replies"].append([assistant.token, path, assistant.do("GET", path)])
    kept["replies"].append([laptop, "/home", {"total": ada.do("GET", "/home")["total"]}])
    return kept | {"seat_code": seat_code, "instructor": key}


def set_exercises(server):
    host = Host.of_new_room(server, title="By hand")
    ada = host.join("Ada")
    host.open(question="How long is it?", collect="number")
    ada.submit(LONGER, request_id="first")
    ada.hand_in(answer=30.5)
    host.do("PATCH", "/rounds/1/answers", {"tally": True})
    host.open(DIJKSTRA, question="Why?", collect="text")
    ada.hand_in(2, steps=SLIPPED)
    ada.hand_in(2, answer="Zoë said so.")
    host.do("PATCH", "/rounds/2/answers", {"texts": ["Zoë said so."]})
    host.open(DIJKSTRA, verdicts=True, question="Which?", collect="choice", choices=["B", "C"])
    ada.hand_in(3, steps=RIGHT[:2])
    ada.hand_in(3, answer=1)
    host.open()
    kept = facts(host, ada)
    for path in (f"/rounds/{number}/answers" for number in (1, 2, 3)):
        kept["replies"].append([host.token, path, host.do("GET", path)])
    return kept


def facts(host, student):
    """What was stored. Charts and repairs are worked out afresh, and are free to improve."""
    state = host.state()
    replies = [(host, "", {key: state[key] for key in ("room", "rounds", "players", "lesson")})]
    replies += [(host, "/roster", host.do("GET", "/roster"))]
    replies += [(host.projector(), "", {"role": "projector"})]
    for path in (f"/rounds/{each['round']}" for each in state["rounds"]):
        seen = student.do("GET", path)
        replies += [(student, path, {key: seen[key] for key in ("board", "play", "mine")})]
        replies += [(host, f"{path}/routes", host.do("GET", f"{path}/routes"))]
    return {
        "code": host.code,
        "host": host.token,
        "student": student.token,
        "first": student.submit([], request_id="first"),
        "results": host.results(),
        "replies": [[person.token, path, reply] for person, path, reply in replies],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder)) as server:
            rooms = [facts(*play(server)) for play in (play_in_class, set_homework)]
            rooms += [teach_a_term(server), set_exercises(server)]
        with closing(sqlite3.connect(Path(folder) / "rooms.sqlite3")) as database:
            (schema,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            kept = Path(__file__).parent / f"schema-{schema}"
            kept.mkdir()
            (kept / "rooms.sql").write_text("\n".join([*database.iterdump(), ""]), "utf-8")
    (kept / "facts.json").write_text(json.dumps(rooms) + "\n")
