"""Every later version must open each released version's database whole. See record.py."""

import json
import re
import time
from unittest import mock

import pytest

from support.in_process import InProcess
from support.rooms.classes import Host, Person, Student
from support.rooms.old_databases import RELEASES, load


def only_as_in(old, new):
    """A later version may add keys."""
    if isinstance(old, dict):
        return {key: only_as_in(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [only_as_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def on_the_day(facts):
    """A class ends by itself after some hours, so replies that date one hold only on its day."""
    starts = map(float, re.findall(r'"started_at": ([\d.]+)', facts))
    return mock.patch.object(time, "time", return_value=max(starts, default=time.time()) + 60)


def assert_that_matches_outlast_other_rosters(host):
    listed = host.do("GET", "/roster")["students"][::-1]
    # In each sample, the last match is one with no record of what the student typed.
    identifier = next(row["identifier"] for row in listed if row["player"])
    host.do("PUT", "/roster", data=f"Name,ID\nA Stranger,{identifier}\n")
    assert host.do("GET", "/roster")["students"][0]["player"] is None
    rows = ["Name,ID", *(f"{row['name']},{row['identifier']}" for row in listed)]
    host.do("PUT", "/roster", data="\n".join(rows).encode())
    assert host.do("GET", "/roster")["students"] == listed


def assert_that_codes_and_keys_still_work(server, room):
    seat = Person(server, room["code"]).do("POST", "/seats", {"seat_code": room["seat_code"]})
    assert seat["name"] == "Ada"
    listed = server.get("/api/rooms", room["instructor"]).json()["rooms"]
    assert [it["code"] for it in listed] == [room["code"]]


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_an_old_database_opens_whole_and_plays_on(release, new_database, tmp_path):
    url = new_database()
    load(release, url, tmp_path)
    facts = (release / "facts.json").read_text()
    with InProcess(tmp_path, database=url) as server:
        for room in json.loads(facts):
            host = Host(server, room["code"], room["host"])
            student = Student(server, room["code"], room["student"])
            for token, path, reply in room["replies"]:
                with on_the_day(facts):
                    again = Person(server, host.code, token).do("GET", path)
                assert only_as_in(reply, again) == reply
            assert only_as_in(room["results"], host.results()) == room["results"]
            again = student.submit([], request_id="first")
            assert only_as_in(room["first"], again) == room["first"]

            if "seat_code" in room:
                assert_that_codes_and_keys_still_work(server, room)
            if host.state()["room"]["roster"]:
                assert_that_matches_outlast_other_rosters(host)

            last = host.state()["round"]
            student.submit([], round=last)
            assert host.routes(last)["Ada"] == []
            if host.state()["play"]["homework"]:
                host.do("POST", "/homework", {"deadline": 0})
            for number in range(1, last + 1):
                sent = host.do("GET", f"/rounds/{number}/routes")["routes"]
                assert host.reveal(round=number)["answered"] == len(sent)
