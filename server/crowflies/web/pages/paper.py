"""The page that prints an exercise, and the batches of boards, sheets and keys that it asks for."""

from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from crowflies.errors import InputError
from crowflies.play import ids
from crowflies.play.exercises import exercise_for
from crowflies.play.paper import versions
from crowflies.play.solving.workers import Workers
from crowflies.puzzles import registry
from crowflies.web.bodies import body, reply
from crowflies.web.pages.boards import note_answer_seen
from crowflies.web.pages.exercises import fitting_puzzles
from crowflies.web.pages.shell import render

MAX_SET_NAME = 40


class BoardsRequest(Struct):
    algorithm: str
    puzzle: str
    set: Annotated[str, Meta(max_length=MAX_SET_NAME)]
    batch: Annotated[int, Meta(ge=0, le=versions.MAX_VERSIONS)]


class PagesRequest(Struct):
    algorithm: str
    boards: Annotated[list[str], Meta(min_length=1, max_length=versions.BATCH)]
    keys: bool = False
    from_play: bool = False


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("paper", __name__)

    @routes.get("/print/exercise/<algorithm>")
    @routes.get("/print/exercise/<algorithm>/<board_id>")
    def page(algorithm: str, board_id: str | None = None) -> str:
        fitting = fitting_puzzles(algorithm)
        puzzle = request.args.get("puzzle") or (fitting or registry.NAMES)[0]
        if board_id:
            board = ids.decode(board_id)
            versions.check_fits(board, algorithm)
            puzzle, board_id = board.puzzle, ids.encode(board)
        exercise_for(puzzle, algorithm)
        if len(request.args.get("set", "")) > MAX_SET_NAME:
            raise InputError(f"The name of a set has at most {MAX_SET_NAME} characters.")
        wanted = {"algorithm": algorithm, "puzzle": puzzle, "board": board_id, "count": _count()}
        limits = {"fitting": fitting, "most": versions.MAX_VERSIONS, "batch": versions.BATCH}
        return render("paper", paper=wanted | limits)

    @routes.post("/api/paper/boards")
    def boards() -> Response:
        it = body(BoardsRequest)
        made = workers.prepare_papers(
            versions.candidates, it.puzzle, it.algorithm, it.set, it.batch
        )
        return reply([each._asdict() for each in made])

    @routes.post("/api/paper/pages")
    def pages() -> Response:
        wanted = body(PagesRequest)
        chosen = [ids.decode(board_id) for board_id in wanted.boards]
        for board in chosen:
            versions.check_fits(board, wanted.algorithm)
        made = workers.prepare_papers(versions.pages_json, chosen, wanted.algorithm, wanted.keys)
        response = Response(made, mimetype="application/json")
        # Only a board that was brought from play has stars to lose.
        if wanted.keys and wanted.from_play:
            note_answer_seen(response, ids.encode(chosen[0]))
        return response

    return routes


def _count() -> int:
    asked = request.args.get("versions", "1")
    if asked not in map(str, range(1, versions.MAX_VERSIONS + 1)):
        raise InputError(
            f"A set has from 1 to {versions.MAX_VERSIONS:,} versions. For more, print a second set."
        )
    return int(asked)
