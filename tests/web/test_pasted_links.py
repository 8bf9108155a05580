"""A page's address as it is copied out of a sentence."""

import pytest


@pytest.mark.parametrize("ending", [".", "/", "/.", ").", "%20", "”"])
@pytest.mark.parametrize("path", ["/join/CDFHJK", "/join"])
def test_punctuation_after_a_link_is_dropped(shared_server, path, ending):
    reply = shared_server.get(path + ending)
    assert (reply.status_code, reply.url) == (200, shared_server.url + path)


def test_the_query_is_kept(shared_server):
    assert shared_server.get("/teach/?board=x").url == f"{shared_server.url}/teach?board=x"


@pytest.mark.parametrize("path", ["/nowhere.", "//nowhere/", "/api/lessons/"])
def test_only_a_page_is_redirected_to(shared_server, path):
    assert shared_server.get(path, allow_redirects=False).status_code == 404
