import base64
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.play import boards, ids
from crowflies.puzzles.protocol import LEVELS
from crowflies.puzzles.registry import NAMES, puzzle


def sealed(name, data):
    """An id with a correct checksum around any bytes."""
    checked = f"{name}-{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    return f"{checked}-{zlib.crc32(checked.encode()):08x}"


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_link_holds_its_whole_board(name, level):
    board = boards.generate(name, level, 5, {})
    link = f" http://example.org/games/play/{ids.encode(board)}/?from=mail#top\n"
    assert ids.decode(link) == board
    assert board.level == level


@pytest.mark.parametrize("name", NAMES)
def test_a_link_cut_short_or_mistyped_opens_no_other_board(name):
    whole = ids.encode(boards.generate(name, "easy", 5, {}))
    for place, letter in enumerate(whole):
        for damaged in (whole[:place], whole[:place] + "AB"[letter == "A"] + whole[place + 1 :]):
            with pytest.raises(InputError, match="damaged"):
                ids.decode(damaged)


def test_a_link_from_the_future_says_so():
    with pytest.raises(InputError, match="newer version"):
        ids.decode(sealed("line", b"\x02\x00abc"))


@pytest.mark.parametrize("heading", [b"\x00\x00", b"\x01\x05"])
def test_a_link_with_no_such_version_or_level_is_damaged(heading):
    packed = puzzle("maze").pack(boards.generate("maze", "easy", 5, {}))
    with pytest.raises(InputError, match="damaged"):
        ids.decode(sealed("maze", heading + packed))


@given(st.text())
def test_no_text_is_a_link_by_chance(text):
    with pytest.raises(InputError):
        ids.decode(text)


@given(st.sampled_from([*NAMES, "chess"]), st.integers(0, 6), st.binary(max_size=60))
def test_any_sealed_bytes_give_a_sound_board_or_a_refusal(name, level, packed):
    with suppress(InputError):
        board = ids.decode(sealed(name, bytes([1, level]) + packed))
        assert ids.decode(ids.encode(board)) == board
