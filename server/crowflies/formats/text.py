"""Turning a file's bytes into text."""

from typing import BinaryIO

from crowflies.errors import InputError

MAX_FILE_BYTES = 64_000_000

# What editors and spreadsheets save. Given every encoding, a short file is guessed wrongly.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16, UTF-32 or Windows-1252, without its BOM."""
    from charset_normalizer import from_bytes

    # A board of symbols looks like noise to the library, so it may reject nothing as messy.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    # Nearly any bytes pass for Windows-1252, so it comes last.
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError("This is not a text file. Save it as CSV or plain text, in UTF-8.")
    return text


def read_bytes(file: BinaryIO) -> bytes:
    """A whole file of at most MAX_FILE_BYTES."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data


def read_text(file: BinaryIO) -> str:
    return decode(read_bytes(file))
