"""The list of algorithms, and the page where a player carries one out."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response
from werkzeug.exceptions import NotFound

from crowflies.play import exercises, ids
from crowflies.play.boards import BoardRequest
from crowflies.play.solving.workers import Workers
from crowflies.play.views import board_view
from crowflies.puzzles import registry
from crowflies.web.pages.shell import render

# For an address that names no puzzle. A maze has more boards than a minefield; exams ask for tours.
_USUAL_PUZZLES = ("maze", "tour")


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("exercises", __name__)

    def new_board(algorithm: str) -> str:
        puzzle = request.args.get("puzzle") or _usual_puzzle(algorithm)
        wanted = BoardRequest(puzzle, seed=request.args.get("seed"), exercise=algorithm)
        return ids.encode(workers.make_board(wanted))

    @routes.get("/algorithms")
    def algorithms() -> str:
        return render("algorithms")

    @routes.get("/algorithms/<algorithm>")
    def watch(algorithm: str) -> Response:
        replay = request.args.get("replay", algorithm)
        board_id = new_board(algorithm)
        return redirect(
            url_for("pages.with_board", page="watch", board_id=board_id, algorithm=replay)
        )

    @routes.get("/exercise/<algorithm>")
    def on_new_board(algorithm: str) -> Response:
        """The board goes into the address, so that a reload finds it again."""
        board_id, mode = new_board(algorithm), request.args.get("mode")
        return redirect(url_for(".on_board", algorithm=algorithm, board_id=board_id, mode=mode))

    @routes.get("/exercise/<algorithm>/<board_id>")
    def on_board(algorithm: str, board_id: str) -> str:
        board = ids.decode(board_id)
        exercises.exercise_for(board.puzzle, algorithm)
        return render("exercise", board=board_view(board), algorithm=algorithm)

    return routes


def fitting_puzzles(algorithm: str) -> list[str]:
    """Those that have this exercise, with the usual one first."""
    return sorted(registry.with_exercise(algorithm), key=lambda name: name not in _USUAL_PUZZLES)


def _usual_puzzle(algorithm: str) -> str:
    if not (fitting := fitting_puzzles(algorithm)):
        raise NotFound
    return fitting[0]
