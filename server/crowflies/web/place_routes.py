"""Real places: the list of maps, the land under a board, and a solved trip's downloads."""

import msgspec
from flask import Blueprint, Response, request

from crowflies.errors import InputError, NotFoundError
from crowflies.play import ids
from crowflies.play.solving.workers import Workers
from crowflies.play.views import maps_view
from crowflies.puzzles.points.places.board import PlacesBoard
from crowflies.puzzles.points.places.exports import EXPORTS, Trip
from crowflies.puzzles.points.places.land import land_json
from crowflies.puzzles.points.places.projection import Projection
from crowflies.validation import plain_words
from crowflies.web.assets.serving import json_file
from crowflies.web.bodies import reply
from crowflies.web.pages.boards import note_answer_seen

# Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
_FORMS = {"csv": ("text/csv", "utf-8-sig"), "geojson": ("application/geo+json", "utf-8")}


def blueprint(workers: Workers) -> Blueprint:
    routes = Blueprint("places", __name__)

    @routes.get("/api/maps")
    def maps() -> Response:
        return reply(maps_view())

    @routes.get("/land.json")
    def land() -> Response:
        """By the projection, because a draft and a student's personal board have no id."""
        try:
            projection = msgspec.convert(request.args.to_dict(), Projection, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"The projection is malformed. {plain_words(error)}") from None
        return json_file(workers.picture(land_json, projection))

    @routes.get(f"/boards/<board_id>/route.<any({','.join(_FORMS)}):form>")
    def export(board_id: str, form: str) -> Response:
        board, (mimetype, encoding) = ids.decode(board_id), _FORMS[form]
        if not isinstance(board, PlacesBoard):
            raise NotFoundError("This board has no real places to list.")
        trip = Trip(board.names, board.places, workers.solution(board), board.closed)
        response = Response(EXPORTS[form](trip).encode(encoding), mimetype=mimetype)
        note_answer_seen(response, ids.encode(board))
        return response

    return routes
