"""The pictures that a chat fetches for a link. `base.html` names them in its Open Graph tags."""

from pathlib import Path

from flask import Blueprint, Response, current_app

from crowflies.play import ids
from crowflies.play.boards import BoardRequest
from crowflies.play.previews import preview_png
from crowflies.play.solving.workers import Workers
from crowflies.puzzles.protocol import Board

# For the pages that have no board of their own.
_SAMPLE = BoardRequest("tour", "medium", seed=1, map="europe")
_A_WEEK = {"Cache-Control": "public, max-age=604800"}


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("previews", __name__)

    def picture(board: Board) -> Response:
        crow = Path(current_app.root_path, "static", "crow.svg").read_text("utf-8")
        png = workers.picture(preview_png, board, crow)
        return Response(png, mimetype="image/png", headers=_A_WEEK)

    @routes.get("/preview.png")
    def of_game() -> Response:
        return picture(workers.make_board(_SAMPLE))

    @routes.get("/boards/<board_id>/preview.png")
    def of_board(board_id: str) -> Response:
        return picture(ids.decode(board_id))

    return routes
