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

# The puzzle that a board is made of, unless the address names another.
_USUAL_PUZZLES = ("maze", "roads", "tour")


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


def _usual_puzzle(algorithm: str) -> str:
    for name in _USUAL_PUZZLES:
        if algorithm in registry.puzzle(name).exercises:
            return name
    raise NotFound
