"""The table, the files and each student's home, against grades that are worked out here."""

import time
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

import pytest

from support.rooms.classes import BOARD, BROKEN, LONGER, SHORTEST
from support.rooms.terms import DAY, enrol, exported, set_homework

# 100 × (30 ÷ length)³, to the nearest point.
SCORES = [(SHORTEST, 100), (LONGER, 42), ([1, 3, 0, 2], 8), (BROKEN, 0)]
# Ada and Bob hold the roster's first two rows. Cy never joins, and Eve is not on it.
EVERYONE = ("Ada", "Bob", "Eve", "Cy Levinthal")
ON_THE_ROSTER = ("Ada", "Bob", "Cy Levinthal")


@dataclass
class Ledger:
    """What happened in one assignment."""

    weight: Fraction
    out_of: int
    # For each round that counts, the scores by name.
    rounds: list = field(default_factory=list)
    not_due: set = field(default_factory=set)
    excused: set = field(default_factory=set)
    # Whether a hold or an extension keeps the answers, and so the grades, from the students.
    is_held: bool = False

    def grade(self, name):
        if not self.rounds or name in self.not_due | self.excused:
            return None
        return Fraction(sum(scores.get(name, 0) for scores in self.rounds), len(self.rounds))


def total(ledgers, name):
    graded = [it for it in ledgers if it.grade(name) is not None]
    weights = sum(it.weight for it in graded)
    return sum(it.weight * it.grade(name) for it in graded) / weights if weights else None


def play_assignment(teacher, students, chance):
    ledger = Ledger(Fraction(chance.choice([0, 1, 2, 5]), 2), chance.choice([7, 20, 100]))
    is_live, size = chance.random() < 0.3, chance.randint(1, 3)
    if is_live:
        made = teacher.do("POST", "/assignments", {"title": "Class", "live": True})
        path, numbers = f"/assignments/{made['id']}", (teacher.open()["round"] for _ in range(size))
    else:
        path, *numbers = set_homework(teacher, *[BOARD] * size)
    for number in numbers:
        scores = {}
        for name in chance.choices(list(students), k=3):
            route, scores[name] = chance.choice(SCORES)
            students[name].submit(route, number)
        if is_live:
            teacher.reveal(round=number)
        if chance.random() < 0.2:
            teacher.do("PATCH", f"/rounds/{number}", {"counts": False})
        else:
            ledger.rounds.append(scores)

    changes = {"weight": float(ledger.weight), "hold_answers": chance.random() < 0.3}
    if chance.random() < 0.15:
        changes["counts"], ledger.rounds = False, []
    if not is_live and chance.random() < 0.2:
        ledger.not_due.update(EVERYONE)
    elif not is_live:
        changes["deadline"] = 0
    teacher.do("PATCH", path, changes)
    ledger.is_held = changes["hold_answers"] and not is_live
    grant_exceptions(teacher, path, ledger, chance, is_live)
    return ledger


def grant_exceptions(teacher, path, ledger, chance, is_live):
    for name in chance.sample(ON_THE_ROSTER, chance.randrange(3)):
        grant = {"identifier": f"s{ON_THE_ROSTER.index(name) + 1}"}
        if is_live or chance.random() < 0.5:
            grant["excused"] = True
            ledger.excused.add(name)
        else:
            grant["deadline"] = time.time() + 2 * DAY
            ledger.not_due.add(name)
            ledger.is_held = True
        teacher.do("PUT", f"{path}/students", grant)


def near(numbers, by=1e-9):
    return pytest.approx([it if it is None else float(it) for it in numbers], abs=by)


@pytest.mark.parametrize("seed", range(3))
def test_the_table_the_files_and_each_home_agree_with_the_ledger(teacher, seed):
    chance = Random(seed)
    students = dict(zip(EVERYONE, enrol(teacher, "Ada", "Bob"), strict=False))
    students["Eve"] = teacher.join("Eve")
    ledgers = [play_assignment(teacher, students, chance) for _ in range(6)]
    expected = {
        name: [*(it.grade(name) for it in ledgers), total(ledgers, name)] for name in EVERYONE
    }

    table = teacher.do("GET", "/grades")["students"]
    for name, row in zip(EVERYONE, table, strict=True):
        assert row["name"] == name
        assert [*row["grades"].values(), row["total"]] == near(expected[name])
    for name, student in students.items():
        home = student.do("GET", "/home")
        shown = [None if it.is_held else it.grade(name) for it in ledgers]
        shown.append(total([it for it in ledgers if not it.is_held], name))
        assert [*(it["grade"] for it in home["assignments"]), home["total"]] == near(shown)

    chosen = chance.sample(list(enumerate(ledgers, 1)), 4)
    query, columns = [f"{id_}:{it.out_of}" for id_, it in chosen], [it for _, it in chosen]
    canvas, moodle, plain = (exported(teacher, it, *query) for it in ("canvas", "moodle", "plain"))
    assert canvas[1][5:] == [str(it.out_of) for it in columns]
    for excuse, names, rows in [
        ("EX", ON_THE_ROSTER, [row[5:] for row in canvas[2:]]),
        ("", ON_THE_ROSTER, [row[1:] for row in moodle[1:]]),
        ("Excused", (*ON_THE_ROSTER, "Eve"), [row[3:-1] for row in plain[1:]]),
    ]:
        for name, row in zip(names, rows, strict=True):
            for ledger, cell in zip(columns, row, strict=True):
                if (grade := ledger.grade(name)) is None:
                    assert cell == (excuse if name in ledger.excused else "")
                else:
                    assert [float(cell)] == near([grade * ledger.out_of / 100], by=0.0051)
    totals = [float(row[-1]) if row[-1] else None for row in plain[1:]]
    assert totals == near([total(columns, name) for name in (*ON_THE_ROSTER, "Eve")], by=0.0051)


def test_titles_and_names_stay_text_and_no_two_headings_are_alike(teacher):
    enrol(teacher, "=1+1")
    titles = ["=SUM(A1)", "=sum[a1]", 'a;@b,"c"\n-d', "ID", "Email address", "Week", "week"]
    for title in titles:
        teacher.do("POST", "/assignments", {"title": title, "live": True})
    for platform in ("canvas", "moodle", "plain"):
        rows = exported(teacher, platform, *range(1, len(titles) + 1))
        assert {len(row) for row in rows} == {len(rows[0])}
        assert len({heading.casefold() for heading in rows[0]}) == len(rows[0])
        pieces = [piece for row in rows for cell in row for piece in cell.split(";")]
        assert not [piece for piece in pieces if piece.startswith(tuple("=+-@"))]


def test_each_reason_for_a_zero_is_one_warning_however_many_columns_there_are(teacher):
    (ada,) = enrol(teacher, "Ada")
    for title, route in (("A", BROKEN), ("B", SHORTEST)):
        path, number = set_homework(teacher, title=title)
        ada.submit(route, number)
        teacher.do("PATCH", path, {"deadline": 0})
    assert teacher.do("GET", "/gradebooks/plain")["warnings"] == [
        "Across 2 assignments, 2 students get 0 for absence: no player is matched to them.",
        "A: 1 student gets 0 for sending no valid route.",
    ]
