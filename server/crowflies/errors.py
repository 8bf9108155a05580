"""The refusals that Crowflies words for its users. Any other exception is a bug."""


class RefusalError(Exception):
    """Something could not be done, and the message tells the user why."""

    status = 400

    def details(self) -> dict[str, object]:
        """Fields for a program, to go beside the message."""
        return {}


class InputError(RefusalError, ValueError):
    """A file, link, argument or message is malformed or past a limit."""


class UnauthorizedError(RefusalError):
    """A key or token is missing or unknown."""

    status = 401


class ForbiddenError(RefusalError):
    """The caller may not do this."""

    status = 403


class NotFoundError(RefusalError):
    """What the caller named does not exist."""

    status = 404


class ConflictError(RefusalError):
    """The request is well formed, but not possible as things stand."""

    status = 409


class TooManyError(RefusalError):
    """The caller is going too fast, and may try again shortly."""

    status = 429


class UnavailableError(RefusalError):
    """The server cannot do this just now, and the same request may work later."""

    status = 503
