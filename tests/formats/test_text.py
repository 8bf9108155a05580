import io
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import InputError
from crowflies.formats import text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "content", ["", "1", "Müller;Köln;1,5\r\n", "@@@@....TT\n" * 9, "a,b,1\n" * 3000 + "é,b,2"]
)
def test_a_file_reads_the_same_however_it_was_saved(content, encoding):
    assert text.read_text(io.BytesIO(content.encode(encoding))) == content


@pytest.mark.parametrize(
    "content", ["A,B,−3\n", "Straße,Ó,30\nЮлия,Çelik,42\n", "# coding: cp1252\né"]
)
def test_utf_8_is_never_taken_for_windows_text(content):
    assert text.decode(content.encode()) == content


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_utf_8_survives(content):
    assert text.decode(content.encode()) == content


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\x03\x04\x14\0\x06\0"])
def test_a_picture_or_a_workbook_is_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        text.decode(data)


def test_a_file_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 10)
    file = io.BytesIO(b"1" * 100)
    with pytest.raises(InputError, match="larger than the limit"):
        text.read_text(file)
    assert file.tell() == 11


def test_importing_does_not_load_the_detector():
    code = "import sys, crowflies.formats.text; sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
