import pytest
from playwright.sync_api import expect

from support.pages.chromium import PHONE
from support.pages.legibility import page_faults, set_text_size
from support.pages.progress import store_sample


@pytest.mark.parametrize(
    ("address", "landmark"),
    [("journey", "#marker"), ("daily", "#archive td a"), ("progress", "#own li")],
)
def test_no_word_is_cut_off_or_covered(shared_server, new_page, address, landmark):
    page = new_page(PHONE, reduced_motion="reduce")
    page.goto(f"{shared_server.url}/progress")
    store_sample(page, "browser-1-early-days.json")
    page.goto(f"{shared_server.url}/{address}")
    expect(page.locator(landmark).first).to_be_visible()
    for width, height, text in [(320, 568, 100), (740, 360, 100), (360, 740, 200)]:
        page.set_viewport_size({"width": width, "height": height})
        set_text_size(page, text)
        assert not page_faults(page), (width, text)
