import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowflies.errors import ConflictError, InputError
from crowflies.rooms import names

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
WELSH_FLAG = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O’Neill",
        "李小龙",
        "محمد",
        "فرخ\u200cفر",
        "ශ්\u200dරී",
        "लक्ष्मी",
        "น้ำผึ้ง",
        "བསྒྲུབས",
        "Nguyễn",
        FAMILY,
        WELSH_FLAG,
        "❤\ufe0f",
        "\U0001fae8",
        "<b>=1+1</b>",
        "x" * names.MAX_LENGTH,
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    ("typed", "cleaned"),
    [
        ("  Ada \t\n Lovelace\xa0", "Ada Lovelace"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAda\u202c", "Ada"),
        ("\u2067A\u200fd\x00a\x1b\u2069", "Ada"),
        ("A\u200bda\ufeff\ud800", "Ada"),
        ("Ada\u2028B", "Ada B"),
        ("x" + "\u0489" * 20, "x" + "\u0489" * 4),
        ("x" + "\u0489\u200d" * 20, "x" + "\u0489" * 4),
    ],
)
def test_what_could_upset_a_page_is_taken_out(typed, cleaned):
    assert names.clean(typed) == cleaned


@pytest.mark.parametrize("typed", ["", "  ", "\u3164", "\u2800\u200d", "\ufe0f", "\u202e"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(InputError, match="Type a name"):
        names.clean(typed)


@pytest.mark.parametrize("length", [33, 1_000_000])
def test_a_long_name_is_refused_with_the_limit(length):
    with pytest.raises(InputError, match="at most 32 characters"):
        names.clean("x" * length)


@pytest.mark.parametrize(
    "twin", ["ADA", "a d a", "\uff21\uff44\uff41", "\u0410d\u0430", "\u0391da", "A\u200dda\ufe0f"]
)
def test_names_that_look_the_same_share_a_key(twin):
    assert names.key(names.clean(twin)) == names.key("Ada")


def test_names_that_look_different_do_not():
    distinct = ["Ian", "Lan", "José", "Jose", "Ada", "Ada 2", "李", "林", "Анна", "Anna"]
    assert len(set(map(names.key, distinct))) == len(distinct)


@given(st.text(max_size=40) | st.text("ae \u0301\u0489\u200d\u200b\u202e\u3164\n", max_size=40))
def test_cleaning_twice_changes_nothing(typed):
    try:
        name = names.clean(typed)
    except InputError:
        return
    assert names.clean(name) == name
    assert 0 < len(name.encode("utf-32-le")) // 4 <= names.MAX_LENGTH


def test_generated_names_outlast_a_full_room_and_then_are_refused():
    taken = set()
    for _ in range(3000):
        name = names.generate(taken)
        assert names.clean(name) == name
        taken.add(names.key(name))
    assert len(taken) == 3000
    with pytest.raises(ConflictError):
        names.generate(taken)
