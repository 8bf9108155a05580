"""The HTML pages, and a board's downloads. A page is a shell that its script fills."""

from typing import Any

import msgspec
from flask import Blueprint, Response, render_template

from crowflies.play import ids
from crowflies.play.referee import Referee
from crowflies.play.svg import board_svg
from crowflies.play.views import board_view, puzzle_view
from crowflies.puzzles import registry
from crowflies.puzzles.protocol import LEVELS


def blueprint(referee: Referee) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def home() -> str:
        return _page("home")

    @routes.get("/<any(play, watch, edit, print):page>/<board_id>")
    def with_board(page: str, board_id: str) -> str:
        return _page(page, board=board_view(ids.decode(board_id)))

    @routes.get("/<any(edit, teach, join):page>")
    def without_board(page: str) -> str:
        return _page(page)

    @routes.get("/<any(join, host, projector):page>/<code>")
    def in_room(page: str, code: str) -> str:
        return _page(page, code=code)

    @routes.get("/boards/<board_id>/board.txt")
    def as_text(board_id: str) -> Response:
        board = ids.decode(board_id)
        return Response(registry.puzzle(board.puzzle).to_text(board), mimetype="text/plain")

    @routes.get("/boards/<board_id>/<any(board, answer):picture>.svg")
    def as_svg(board_id: str, picture: str) -> Response:
        board = ids.decode(board_id)
        route = referee.solution(board).route if picture == "answer" else ()
        return Response(board_svg(board, route), mimetype="image/svg+xml")

    return routes


def _page(name: str, **fields: Any) -> str:
    puzzles = [puzzle_view(registry.puzzle(puzzle)) for puzzle in registry.NAMES]
    data = msgspec.to_builtins({"puzzles": puzzles, "levels": LEVELS, **fields})
    return render_template(f"{name}.html", page=name, data=data)
