"""What a browser opens by its address: the HTML pages, and a board's downloads."""

from flask import Flask

from crowflies.play.solving.workers import Workers
from crowflies.web.pages import boards, exercises, journey, offline, paper, previews


def install(app: Flask, workers: Workers) -> None:
    app.register_blueprint(boards.blueprint(workers))
    app.register_blueprint(exercises.blueprint(workers))
    app.register_blueprint(journey.routes)
    app.register_blueprint(paper.blueprint(workers))
    app.register_blueprint(offline.routes)
    app.register_blueprint(previews.blueprint(workers))
