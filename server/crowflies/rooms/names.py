"""Nicknames: made safe to show, told apart, or made up."""

import random
import re
import unicodedata
from collections.abc import Container
from functools import cache
from itertools import groupby, product

from crowflies.errors import ConflictError, InputError

# In code points, after cleaning.
MAX_LENGTH = 32
# More accents on one letter than any language needs would spill over the neighbouring names.
MAX_STACKED_MARKS = 4

# Persian, Indic and Mongolian spelling need the joiners, and emoji need these and the tags.
_JOINERS = re.compile("[\u180e\u200c\u200d\U000e0020-\U000e007f]")
# Letters and symbols by category, which draw nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = re.compile(
    "[ \u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that pass for Latin ones in either case, and the curly apostrophe.
_LOOK_ALIKES = str.maketrans(
    "авсеһніјкморѕтху" + "αβεζηικμνορτυχ" + "’",
    "abcehhijkmopstxy" + "abezhikmnoptyx" + "'",
)

_ADJECTIVES = """
    Agile Amber Azure Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Coral Cosmic Cosy
    Crimson Curious Dapper Daring Deft Eager Early Fair Fearless Fleet Friendly Gallant Gentle Glad
    Golden Grand Happy Hardy Honest Indigo Jade Jolly Keen Kind Lively Loyal Lucky Lunar Mellow
    Merry Mighty Nimble Noble Patient Plucky Polar Quick Rapid Scarlet Silver Solar Steady Sunny
    Wise Witty
"""
_BIRDS = """
    Albatross Avocet Bittern Bunting Canary Condor Crane Curlew Dove Eagle Egret Emu Falcon Finch
    Flamingo Gannet Goldcrest Gull Harrier Hawk Heron Hoopoe Ibis Jackdaw Jay Kestrel Kingfisher
    Kite Lapwing Lark Linnet Macaw Magpie Merlin Oriole Osprey Owl Parrot Pelican Penguin Plover
    Puffin Raven Robin Rook Sparrow Starling Swan Toucan Wren
"""


def clean(typed: str) -> str:
    """The name as it is stored and shown. Raises InputError if it is blank or too long."""
    too_long = InputError(f"A name can have at most {MAX_LENGTH} characters.")
    if len(typed) > 10 * MAX_LENGTH:
        raise too_long
    printable = "".join(filter(_is_allowed, _BLANKS.sub(" ", typed)))
    name = _unstacked(unicodedata.normalize("NFC", " ".join(printable.split())))
    if len(name) > MAX_LENGTH:
        raise too_long
    if not key(name):
        raise InputError("Type a name, so that your teacher can tell who you are.")
    return name


def key(name: str) -> str:
    """Equal for cleaned names that differ only in case, spacing, width or look-alike letters."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return _UNSEEN.sub("", folded).translate(_LOOK_ALIKES)


def generate(taken: Container[str]) -> str:
    """One of 3,000 names such as "Plucky Puffin", whose key is not among those taken."""
    free = [name for its_key, name in _generated().items() if its_key not in taken]
    if not free:
        raise ConflictError("This room has used up all the generated names.")
    return random.choice(free)


@cache
def _generated() -> dict[str, str]:
    return {key(name): name for name in map(" ".join, product(_ADJECTIVES.split(), _BIRDS.split()))}


def _is_allowed(character: str) -> bool:
    # An unassigned character is let through: it may be an emoji newer than this Python.
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co")
    return not is_control or character.isspace() or bool(_JOINERS.match(character))


def _unstacked(name: str) -> str:
    runs = groupby(name, lambda character: unicodedata.category(character) in ("Mn", "Me", "Cf"))
    return "".join(_few_marks("".join(run)) if stacks else "".join(run) for stacks, run in runs)


def _few_marks(run: str) -> str:
    """Joiners between the marks do not start a new stack."""
    marks = _JOINERS.sub("", run)
    return run if len(marks) <= MAX_STACKED_MARKS else marks[:MAX_STACKED_MARKS]
