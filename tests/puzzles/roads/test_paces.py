import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from crowflies.puzzles.roads.puzzle import PUZZLE
from support.puzzles.roads import board_of

# The canvas is held to the same cases, in tests/js/road-paces.test.js.
CASES = json.loads(Path(__file__).with_name("paces.json").read_bytes())


def look(path):
    if path.get("stroke-dasharray"):
        return "slow"
    return "fast" if float(path.get("stroke-width", 1)) > 3 else "usual"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_on_paper_a_fast_road_is_wide_and_a_slow_one_dotted(case):
    board = board_of(case["roads"], len(case["points"]), points=[*map(tuple, case["points"])])
    for picture in (PUZZLE.sketch(board), PUZZLE.worksheet(board).sketch):
        roads = ElementTree.fromstring(picture).findall("path[@stroke]")
        assert [*map(look, roads)] == case["paces"]
