"""Links made by released versions. Add to the samples, and never change one."""

import json
from pathlib import Path

import pytest

from crowflies.play import ids
from crowflies.puzzles.registry import NAMES

LINKS = [
    link
    for file in sorted(Path(__file__).with_name("links").glob("*.json"))
    for link in json.loads(file.read_text(encoding="utf-8"))
]


def test_every_puzzle_has_a_sample():
    assert {link["board"]["puzzle"] for link in LINKS} == set(NAMES)


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["board"]["id"][:20])
def test_a_link_opens_the_same_board_with_the_same_answer(site, link):
    fields = dict(link["board"])
    board_id = fields.pop("id")
    assert ids.encode(ids.decode(board_id)) == board_id
    assert site.get(f"/play/{board_id}").ok
    opened = site.get(f"/api/boards/{board_id}").json()
    assert {name: opened[name] for name in fields} == fields
    verdict = site.post(f"/api/boards/{board_id}/check", {"route": link["shortest"]})
    assert verdict.json()["verdict"] == "shortest"
