"""Turning a file's bytes into text."""

from typing import BinaryIO

from crowflies.errors import InputError

MAX_FILE_BYTES = 64_000_000

# What editors and spreadsheets save. Given every encoding, a short file is guessed wrongly.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, Windows-1252 or, after a byte order mark, UTF-16 or UTF-32."""
    # Imported here, it spares a small, tidy minefield a quarter of its time: 0.14 s for 0.18.
    from charset_normalizer import from_bytes

    # A board of symbols looks like noise to the library, so it gets no chunk to judge by its looks.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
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
