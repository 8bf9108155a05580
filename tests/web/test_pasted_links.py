"""A page's address as it is copied out of a sentence."""

import pytest


@pytest.mark.parametrize("ending", [".", "/", "/.", ").", "%20", "”"])
@pytest.mark.parametrize("path", ["/join/CDFHJK", "/join"])
def test_punctuation_after_a_link_is_dropped(site, path, ending):
    reply = site.get(path + ending)
    assert (reply.status_code, reply.url) == (200, site.url + path)


def test_the_query_is_kept(site):
    assert site.get("/teach/?board=x").url == f"{site.url}/teach?board=x"


@pytest.mark.parametrize("path", ["/nowhere.", "//nowhere/", "/api/lessons/"])
def test_only_a_page_is_redirected_to(site, path):
    assert site.get(path, allow_redirects=False).status_code == 404
