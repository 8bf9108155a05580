"""Classes over HTTP and websockets. docs/class-api.md lists the routes and messages."""

from flask import Flask

from crowflies.web.classes import grading, hosting, instructing, joining, leading, room_socket
from crowflies.web.classes.services import EXTENSION, Classes
from crowflies.web.settings import Settings

__all__ = ["Classes", "install"]


def install(app: Flask, settings: Settings) -> Classes:
    classes = app.extensions[EXTENSION] = Classes(settings)
    for module in (instructing, joining, hosting, grading, leading, room_socket):
        app.register_blueprint(module.blueprint)
    return classes
