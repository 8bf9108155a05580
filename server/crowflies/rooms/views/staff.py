"""What only the host and the assistants see: the roster, the notes, the work and the grades."""

from typing import Any

from msgspec.structs import asdict

from crowflies.rooms.gradebook import grades
from crowflies.rooms.gradebook.grades import Grader
from crowflies.rooms.marking import Marking
from crowflies.rooms.records import Assignment, Person, Round, StepList, Work
from crowflies.rooms.room import Room
from crowflies.rooms.roster.students import working_identifiers
from crowflies.rooms.rules import answers, lesson_plan, seats
from crowflies.rooms.views import rounds


def roster(room: Room) -> list[dict[str, Any]]:
    students, claimants = room.roster.students, seats.claimants(room)
    identifiers = working_identifiers(students)
    return [
        {"name": student.name, "identifier": identifiers[at][0], "player": claimants.get(at)}
        for at, student in enumerate(students)
    ]


def lesson(room: Room) -> dict[str, Any] | None:
    attached, after = room.plan.lesson, room.plan.after_round
    if attached is None:
        return None
    played = {
        it.lesson_board: it.number
        for it in room.rounds_in_order()[after:]
        if not (it.homework and room.assignments[it.assignment].standalone)
    }
    boards = [
        asdict(setup) | {"round": played.get(number)}
        for number, setup in enumerate(attached.boards, 1)
    ]
    return {"title": attached.title, "notes": attached.notes, "boards": boards}


def assignment(room: Room, it: Assignment, now: float) -> dict[str, Any]:
    running = sum(end > now for end in it.extensions())
    return rounds.assignment(room, it, now) | {"extensions": running}


def assignment_in_full(room: Room, it: Assignment, now: float) -> dict[str, Any]:
    """With what it takes to set it again."""
    answered = {str(r.number): len(room.scores[r.number]) for r in room.rounds_of(it)}
    return assignment(room, it, now) | {
        "notes": it.notes,
        "boards": lesson_plan.boards_of(room, it),
        "answered": answered,
        "finished": {str(r.number): len(room.finished[r.number]) for r in room.rounds_of(it)},
        "answers_shown": any(room.has_shown_optimum(r, now) for r in room.rounds_of(it)),
        "extended_until": max(it.extensions(), default=None),
    }


def routes(room: Room, number: int) -> list[dict[str, Any]]:
    room.round(number)
    return [
        {"id": player.id, "name": player.name, **_judged(room, sent)}
        for player in room.present()
        if (sent := room.counting(number, player.id))
    ]


def work(
    room: Room, number: int, player: int, opened: Round | None, marking: Marking
) -> dict[str, Any]:
    """One player's board and work. `opened` is None until they have opened a personal board."""
    setup, sent, in_full = room.round(number).setup, room.counting(number, player), None
    if opened and sent:
        in_full = _judged(room, sent) | {"arrived_at": sent.arrived_at or None}
        if isinstance(sent, StepList):
            in_full["marks"] = marking.marks(opened, sent.steps)
        else:
            in_full["message"] = sent.verdict.message
    return {
        **rounds.rules(setup),
        "notes": setup.notes,
        "board": opened and rounds.board(opened.board_id),
        "optimum": opened and {"route": opened.best.route, "length": opened.best.length},
        "sent": in_full,
    }


def collected(room: Room, number: int) -> dict[str, Any]:
    round_ = answers.question(room, number)
    given = [
        {"id": it.player, "name": room.player(it.player).name, "value": it.value}
        for it in room.answers_to(number)
    ]
    return {"answers": given, "tally": answers.tally(room, round_)}


def gradebook(room: Room, now: float) -> dict[str, Any]:
    started = room.started()
    grader, roster = Grader(room, now, started), room.roster.students
    identifiers = {
        it: known[0] for it, known in zip(roster, working_identifiers(roster), strict=True)
    }

    def row(person: Person) -> dict[str, Any]:
        player, student, own = person.player, person.student, grader.grades(person)
        return {
            "name": person.name(),
            "player": player and player.id,
            "student": student and student.name,
            "identifier": student and identifiers[student],
            "grades": {id_: it.value for id_, it in own.items()},
            "total": grader.total(own),
            "answered": {id_: it.answered for id_, it in own.items()},
            "excused": [id_ for id_, it in own.items() if it.excused],
            "deadlines": {id_: it.extended_to for id_, it in own.items() if it.extended_to},
        }

    return {
        "assignments": [
            rounds.assignment(room, it, now)
            | {"counting": len(grades.counting(room, room.rounds_of(it)))}
            for it in started
        ],
        "students": [row(person) for person in grades.people(room)],
    }


def _judged(room: Room, sent: Work) -> dict[str, Any]:
    judged = {**rounds.content(sent), "score": room.score(sent.round, sent.player)}
    if isinstance(sent, StepList):
        return judged | {"verdict": sent.credit}
    it = sent.verdict
    return judged | {"length": it.length, "verdict": it.verdict, "gap_percent": it.gap_percent}
