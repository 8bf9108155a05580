"""Typed JSON, in and out."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from flask import Response, request

from crowflies.errors import InputError
from crowflies.validation import plain_words

T = TypeVar("T")

TOO_LARGE = "That is too large: a request may hold at most 1 MB."


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    """Making one takes longer than reading a message with it."""
    return msgspec.json.Decoder(shape)


def parse(data: bytes | str, shape: Any) -> Any:
    try:
        return _decoder(shape).decode(data)
    except RecursionError:
        raise InputError("The request is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _malformed(error) from None


def convert(value: object, shape: type[T]) -> T:
    """As `parse`, for JSON that has been decoded already."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None


def body(shape: type[T]) -> T:
    """The request's body. An empty one counts as `{}`."""
    value: T = parse(request.get_data() or b"{}", shape)
    return value


def reply(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _malformed(error: Exception) -> InputError:
    return InputError(f"The request is malformed. {plain_words(error)}")
