"""Classes over HTTP and websockets. docs/class-api.md lists the routes and messages."""

from flask import Flask

from crowflies.web.classes import (
    instructor_routes,
    lesson_routes,
    room_socket,
    student_routes,
)
from crowflies.web.classes.backend import EXTENSION, Backend
from crowflies.web.classes.host import (
    answer_routes,
    assignment_routes,
    gradebook_routes,
    room_routes,
    round_routes,
)
from crowflies.web.settings import Settings

__all__ = ["Backend", "install"]


def install(app: Flask, settings: Settings) -> Backend:
    classes = app.extensions[EXTENSION] = Backend(settings)
    for_hosts = (room_routes, round_routes, answer_routes, assignment_routes, gradebook_routes)
    for_instructors = (instructor_routes, lesson_routes)
    for module in (*for_instructors, *for_hosts, student_routes, room_socket):
        app.register_blueprint(module.blueprint)
    return classes
