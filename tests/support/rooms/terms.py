"""Setting homework, and reading the grades that come of it."""

import csv
import io
import time

from support.rooms.classes import BOARD, Host

DAY = 24 * 3600
PERSONAL = {"puzzle": "line", "level": "easy", "personal": True}
ROSTER = "Name,Student ID,Email\n" + "".join(
    f"{name},s{number},s{number}@school.example\n"
    for number, name in enumerate(("Ada Lovelace", "Bob Floyd", "Cy Levinthal"), 1)
)


def set_homework(host, *boards, title="Homework", due_in=DAY, **fields):
    """Returns its path, and then its rounds."""
    wanted = {"title": title, "deadline": time.time() + due_in, "boards": boards or [BOARD]}
    made = host.do("POST", "/assignments", wanted | fields)
    return f"/assignments/{made['id']}", *made["rounds"]


def enrol(host, *names):
    """They claim the rows of ROSTER in order."""
    host.do("PUT", "/roster", data=ROSTER)
    students = [host.join(name) for name in names]
    for number, student in enumerate(students, 1):
        student.do("POST", "/claim", {"identifier": f"s{number}"})
    return students


def new_assistant(host):
    return Host(host.server, host.code, host.do("POST", "/assistants", {"name": "Al"})["token"])


def grades(host):
    """By name: each assignment's grade, in order."""
    rows = host.do("GET", "/grades")["students"]
    return {row["name"]: list(row["grades"].values()) for row in rows}


def exported(host, platform, *assignments, **choices):
    book = host.do("GET", f"/gradebooks/{platform}", params={"assignment": assignments, **choices})
    return list(csv.reader(io.StringIO(book["csv"].removeprefix("\ufeff"), newline="")))
