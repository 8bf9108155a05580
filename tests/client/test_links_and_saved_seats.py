import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from crowflies import InputError
from crowflies.client import RefusalError, saved_seats
from crowflies.client.links import read_link

ROOM = "https://school.example/maths/api/rooms/CDF346"


@pytest.mark.parametrize(
    "link",
    [
        "https://school.example/maths/join/CDF346",
        " HTTPS://School.example/maths/join/cdf-346/\n",
        "https://school.example/maths/join/CDF346).",
        "https://school.example/maths/join/CDF346/?from=mail#top",
    ],
)
def test_a_link_names_one_room_however_it_was_pasted(link):
    assert read_link(link) == (ROOM, None)


def test_a_link_may_hold_a_port_an_accent_and_a_seat_code():
    link = read_link("http://[::1]:8000/é/join/CDF346#seat=CDFHJKMNPQ")
    assert link == ("http://[::1]:8000/%C3%A9/api/rooms/CDF346", "CDFHJKMNPQ")


@pytest.mark.parametrize(
    "link",
    [
        None,
        "CDF346",
        "school.example/join/CDF346",
        "ftp://school.example/join/CDF346",
        "https://school.example/host/CDF346",
        "https://school.example/join",
        "https://school example/join/CDF346",
        "https://school..example/join/CDF346",
        "https://school.example:99999/join/CDF346",
    ],
)
def test_anything_else_is_refused(link):
    with pytest.raises(InputError, match="not a join link"):
        read_link(link)


def test_a_move_link_is_left_for_the_browser():
    with pytest.raises(InputError, match="Open it in your browser"):
        read_link("https://school.example/join/CDF346#move=CDFHJKMN")


def test_each_server_and_name_has_its_own_secret_in_a_private_file(data_folder):
    keys = [(ROOM, "Ada"), (ROOM, "Bob"), (ROOM.replace("school", "other"), "Ada")]
    assert len({saved_seats.reserve(*key).secret for key in keys * 2}) == 3
    assert os.name == "nt" or (data_folder / "seats.sqlite3").stat().st_mode & 0o077 == 0


def test_a_damaged_file_is_named_and_left_as_it_is(data_folder):
    data_folder.mkdir()
    (file := data_folder / "seats.sqlite3").write_text("not a database")
    with pytest.raises(RefusalError, match=r"seats\.sqlite3.*move it away"):
        saved_seats.reserve(ROOM, "Ada")
    assert file.read_text() == "not a database"


def test_the_first_format_opens(data_folder):
    data_folder.mkdir()
    sample = Path(__file__).parents[1] / "compatibility" / "seats-1.sql"
    with closing(sqlite3.connect(data_folder / "seats.sqlite3")) as database:
        database.executescript(sample.read_text(encoding="utf-8"))
    assert saved_seats.reserve(ROOM, "Ada Lovelace") == ("a-secret-for-the-sample", "a-token")
