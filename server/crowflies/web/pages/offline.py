"""What play without a network needs from the server, beside the pages themselves."""

from flask import Blueprint, Response, current_app, render_template

routes = Blueprint("offline", __name__)


@routes.get("/service-worker.js")
def service_worker() -> Response:
    """At the top, because a worker serves only what lies beside or under its own address."""
    return current_app.send_static_file("js/service-worker.js")


@routes.get("/offline")
def notice() -> str:
    return render_template("offline.html")
