"""Room codes, which are read aloud, and tokens, of which only a digest is ever stored."""

import hashlib
import hmac
import re
import secrets

from crowflies.errors import NotFoundError

# No vowels, so that no code is a word, and nothing that passes for another: 0 O, 1 L, 5 S, VV W…
ALPHABET = "CDFHJKMNPQRTWXY34679"
CODE_LENGTH = 6
MOVE_CODE_LENGTH = 8
# Longer, since it lasts all term.
SEAT_CODE_LENGTH = 10
TOKEN_LENGTH = 48


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def code_from(token: str, length: int) -> str:
    """A code that the same token always yields."""
    number, base = int(token, 16), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(length))


def normalize_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).upper()


def room_code(typed: str) -> str:
    code = normalize_code(typed)
    if len(code) != CODE_LENGTH or not set(code) <= set(ALPHABET):
        raise no_such_room()
    return code


def no_such_room() -> NotFoundError:
    return NotFoundError("There is no room with that code.")


def new_token() -> str:
    return secrets.token_hex(TOKEN_LENGTH // 2)


def derive(secret: str, *purpose: str) -> str:
    """A token that the same secret always yields, so that asking twice needs none to be stored."""
    return hmac.new(secret.encode(), " ".join(purpose).encode(), "sha256").hexdigest()[
        :TOKEN_LENGTH
    ]


def tag(digest: str) -> str:
    """Enough of a digest for a device to tell whether the code that it kept is still the seat's."""
    return digest[:8]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
