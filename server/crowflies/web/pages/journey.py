"""The pages that a player comes back to: the journey, the dailies, and moving progress."""

from datetime import date

from flask import Blueprint, abort, redirect, url_for
from werkzeug import Response

from crowflies.play import ids
from crowflies.play.collections import dailies
from crowflies.play.collections.journey import chapters
from crowflies.play.collections.views import dailies_view, journey_view
from crowflies.web.pages.shell import render

routes = Blueprint("journey", __name__)


@routes.get("/journey")
def journey_map() -> str:
    offers = {chapter.name: chapter.offer for chapter in chapters()}
    return render("journey", journey=journey_view(), dailies=dailies_view(), offers=offers)


@routes.get("/daily")
def daily() -> str:
    return render("daily", dailies=dailies_view(), early_days=dailies.early_ids())


@routes.get("/daily/<day>")
def board_of_day(day: str) -> Response:
    try:
        board = dailies.board_on(date.fromisoformat(day))
    except ValueError:
        abort(404)
    return redirect(url_for("pages.with_board", page="play", board_id=ids.encode(board)))


@routes.get("/progress")
def progress() -> str:
    return render("progress", early_days=dailies.early_ids())
