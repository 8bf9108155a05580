"""A question that collects answers, from the host's form to the projector."""

import pytest
from playwright.sync_api import expect

from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, phone_for, press
from support.rooms.classes import Host

HOSTILE = '<img src=x onerror="document.title=1"> </li>&amp; {{ 7*7 }} =1+1'


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


def answer(student, value):
    student.do("POST", "/rounds/1/routes", {"answer": value, "request_id": repr(value)[:50]})


def test_a_text_stays_text_and_reaches_the_projector_only_by_the_hosts_choice(host, new_page):
    teacher = Teacher(new_page(), host.server).resume(host)
    page, projector = teacher.page, teacher.open_projector()
    expect(page.get_by_label("Students answer it")).to_be_hidden()
    page.get_by_label("A question to discuss").fill("Why is it short?")
    page.get_by_label("Students answer it").select_option("With a short text")
    teacher.step("Open round 1")
    ada = phone_for(host, new_page).join("Ada")
    expect(ada.delivery).to_have_text("Not sent")
    expect(ada.page.locator("#ask")).to_be_hidden()

    host.reveal("heat-map")
    typed, status = ada.page.get_by_label("Your answer"), ada.page.locator("#answer-status")
    typed.fill(HOSTILE)
    ada.page.reload()
    expect(typed).to_have_value(HOSTILE)
    press(ada.page, "Send my answer")
    expect(status).to_have_text("✓ Stored.")
    assert_accessible(ada.page)
    answer(host.join("Bo"), "Something rude")
    expect(projector.locator("#question")).to_contain_text("2 of 2 have")
    assert "onerror" not in projector.content()

    press(page.locator(".given li", has_text=HOSTILE), "Show it")
    shown = projector.locator("#shown-answers")
    expect(shown).to_have_text(HOSTILE)
    typed.fill("Something ruder")
    press(ada.page, "Send my answer")
    expect(page.locator(".given li", has_text="Something ruder")).to_contain_text("Ada")
    expect(shown).to_have_text(HOSTILE)
    assert "rude" not in projector.content()
    for screen in (page, projector):
        expect(screen.locator('img[src="x"]')).to_have_count(0)
        assert_accessible(screen)

    teacher.step("Take the answers off")
    expect(shown).to_be_hidden()
    press(page, "Stop taking answers")
    expect(status).to_have_text("✓ Stored. It takes no more answers.")


def test_choices_and_numbers_are_counted(host, new_page):
    host.open(question="Which?", collect="choice", choices=["<b>Prim</b>", "Kruskal"])
    ada = phone_for(host, new_page).join("Ada")
    teacher = Teacher(new_page(), host.server).resume(host)
    host.reveal("heat-map")
    ada.page.get_by_label("<b>Prim</b>").check()
    press(ada.page, "Send my answer")
    rows = teacher.page.locator("#live-answers tbody tr")
    expect(rows).to_have_text(["<b>Prim</b>1", "Kruskal0"])
    assert_accessible(ada.page)
    projector = teacher.open_projector()
    expect(teacher.page.get_by_role("button", name="Show this count")).to_be_in_viewport(ratio=1)
    press(teacher.page, "Show this count")
    expect(projector.locator("#shown-answers tbody tr")).to_have_count(2)
    for screen in (teacher.page, projector):
        assert_accessible(screen)
    expect(teacher.main_button).to_have_text("Take the answers off")

    host.open(question="How long?", collect="number")
    host.reveal("heat-map", 2)
    for typed, place, words in [("9 km", "trouble", "only a number"), ("4,5", "status", "Stored")]:
        ada.page.get_by_label("Your number").fill(typed)
        press(ada.page, "Send my answer")
        expect(ada.page.locator(f"#answer-{place}")).to_contain_text(words)
    expect(rows).to_have_text(["4.51"])
