"""The pages of home, a board and a room, and a board's downloads."""

from datetime import timedelta
from urllib.parse import quote

import msgspec
from flask import Blueprint, Response, current_app, redirect, request
from werkzeug import Response as BaseResponse

from crowflies.play import ids, pictures
from crowflies.play.collections.views import dailies_view, journey_view, standing_view
from crowflies.play.solving.workers import Workers
from crowflies.play.views import board_view
from crowflies.puzzles import registry
from crowflies.web.assets.serving import json_file
from crowflies.web.pages.shell import render

# Each picture's function, and whether it shows the answer.
_PICTURES = {
    "board": (pictures.board_svg, False),
    "answer": (pictures.board_svg, True),
    "worksheet": (pictures.worksheet_svg, False),
    "answer_key": (pictures.worksheet_svg, True),
}


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("pages", __name__)
    routes.before_app_request(_drop_punctuation)

    @routes.get("/")
    def home() -> str:
        return render("home", journey=journey_view(), dailies=dailies_view())

    @routes.get("/<any(play, watch, edit, print):page>/<board_id>")
    def with_board(page: str, board_id: str) -> str:
        board = ids.decode(board_id)
        if page != "print":
            return render(page, board=board_view(board), standing=standing_view(board))
        worksheet = msgspec.json.decode(workers.picture(pictures.worksheet_json, board))
        return render(page, board=board_view(board), worksheet=worksheet)

    @routes.get("/<any(edit, teach, lesson, places, join):page>")
    def without_board(page: str) -> str:
        return render(page)

    @routes.get("/<any(join, host, projector):page>/<code>")
    def in_room(page: str, code: str) -> str:
        return render(page, code=code)

    @routes.get("/boards/<board_id>/board.txt")
    def as_text(board_id: str) -> Response:
        board = ids.decode(board_id)
        return Response(registry.puzzle(board.puzzle).to_text(board), mimetype="text/plain")

    @routes.get(f"/boards/<board_id>/<any({','.join(_PICTURES)}):picture>.svg")
    def as_svg(board_id: str, picture: str) -> Response:
        board, (draw, has_answer) = ids.decode(board_id), _PICTURES[picture]
        route = tuple(workers.solution(board).route) if has_answer else ()
        response = Response(workers.picture(draw, board, route), mimetype="image/svg+xml")
        if has_answer:
            note_answer_seen(response, ids.encode(board))
        return response

    @routes.get("/boards/<board_id>/labels.json")
    def labels(board_id: str) -> Response:
        return json_file(workers.picture(pictures.labels_json, ids.decode(board_id)))

    return routes


def _drop_punctuation() -> BaseResponse | None:
    """A link at the end of a sentence is often copied with its full stop."""
    path = request.path.rstrip(ids.AFTER_A_LINK)
    if path in ("", request.path) or path.startswith(("/api/", "/ws/")):
        return None
    if not current_app.url_map.bind("").test(path):
        return None
    query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
    return redirect(quote(request.script_root + path) + query)


def note_answer_seen(response: Response, board_id: str) -> None:
    """Seeing an answer costs stars, and a picture has no script to tell the play page."""
    response.set_cookie(
        f"answer-seen-{board_id[-8:]}",
        "1",
        max_age=timedelta(days=90),
        path=f"{request.script_root}/play/",
        samesite="Lax",
    )
