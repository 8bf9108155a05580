"""Spending charges by touch and by keyboard: alone, in the editor and in a class."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from support.pages import chromium
from support.pages.class_pages import Teacher, phone_for, press
from support.pages.viewer import Viewer
from support.puzzles.boards import best_route
from support.puzzles.charges import THROUGH_THE_SECOND, TWO_WALLS
from support.rooms.classes import Host

WALL, AFTER = THROUGH_THE_SECOND[4], THROUGH_THE_SECOND[4:]


def test_only_a_tap_spends_a_charge_and_erasing_gives_it_back(play):
    hand = play("maze", chromium.PHONE, text=TWO_WALLS, charges=1)
    expect(hand.page.locator("#instruction")).to_contain_text("You have 1 charge: tap a wall")
    hand.tap(WALL)
    expect(hand.tally).to_have_text("To open that cell, first draw up to it.")
    hand.drag(THROUGH_THE_SECOND)
    expect(hand.tally).to_have_text("3 steps, 1 charge left")
    hand.drag(AFTER)
    expect(hand.tally).to_have_text("3 steps, 1 charge left")
    hand.tap(WALL)
    expect(hand.tally).to_have_text("4 steps, 0 charges left")
    hand.tap([3, 0])
    expect(hand.tally).to_contain_text("No charges are left.")
    hand.press("Undo")
    expect(hand.tally).to_have_text("3 steps, 1 charge left")
    hand.press("Redo")
    hand.drag(AFTER)
    hand.drag([*THROUGH_THE_SECOND[:2:-1], WALL])
    expect(hand.tally).to_have_text("3 steps, 1 charge left")
    hand.tap(WALL)
    hand.page.reload()
    expect(hand.tally).to_have_text("4 steps, 0 charges left")
    hand.drag(AFTER)
    hand.check("shortest")

    hand.page.get_by_role("link", name="Watch the algorithms").first.click()
    hand.page.get_by_label("Algorithm", exact=True).select_option("bfs")
    viewer = Viewer(hand.page).wait_for_every_step()
    viewer.scrub(viewer.last)
    expect(viewer.caption).to_contain_text(re.compile("6 steps is the shortest .* in 2 layers"))


def test_a_minefield_is_won_by_keyboard_with_charges_chosen_in_the_menu(play, shared_server):
    hand = play("minefield", level="hard")
    page, spoken = hand.page, hand.page.locator(".spoken")
    hand.press("Menu")
    hand.press("2 charges")
    expect(hand.tally).to_have_text("0 steps, 2 charges left")
    hand.board = shared_server.get(f"/api/boards/{page.url.rpartition('/')[2]}").json()
    route, keys = best_route(shared_server, hand.board), {1: "Right", -1: "Left"}
    hand.type(route[:1])
    asked = 0
    for (x, y), (to_x, to_y) in pairwise(route):
        page.keyboard.press(f"Arrow{keys.get(to_x - x, 'Down' if to_y > y else 'Up')}")
        if spoken.text_content() == "That cell is beside a mine. Space spends a charge.":
            asked += 1
            page.keyboard.press("Space")
            expect(spoken).to_contain_text(re.compile(f"{2 - asked} charges? left"))
    assert asked == 2
    hand.check("shortest")
    hand.press("Next board")
    expect(hand.tally).to_have_text("0 steps, 2 charges left")


def test_an_arrow_alone_spends_nothing(play):
    hand = play("maze", text=TWO_WALLS, charges=1)
    hand.canvas.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        hand.page.keyboard.press(key)
    expect(hand.tally).to_have_text("1 step, 1 charge left")
    for key in ("Backspace", "ArrowRight", "Space", "ArrowRight", "ArrowRight"):
        hand.page.keyboard.press(key)
    expect(hand.page.locator(".spoken")).to_contain_text("No charges are left.")
    hand.page.keyboard.press("Control+z")
    expect(hand.tally).to_have_text("1 step, 0 charges left")


def test_the_editor_gives_a_board_charges_and_its_key_names_them(play, shared_server):
    page = play("maze", text=TWO_WALLS).page
    page.goto(page.url.replace("/play/", "/edit/"))
    expect(page.locator("main")).to_contain_text("10 steps")
    page.locator("#size").click()
    page.get_by_label("Charges (0 to 3)").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("4 steps")

    wanted = {"puzzle": "maze", "text": TWO_WALLS, "charges": 2}
    page.goto(f"{shared_server.url}/print/{shared_server.post('/api/boards', wanted).json()['id']}")
    page.get_by_label("Answer key").check()
    expect(page.locator("#order")).to_have_text(
        "Its charges open column 2, row 1; column 4, row 1."
    )


def test_a_class_plays_a_board_with_charges(shared_server, new_page):
    host = Host.of_new_room(shared_server)
    teacher = Teacher(new_page(), shared_server).resume(host)
    ada = phone_for(host, new_page).join("Ada")
    charges = teacher.page.locator("#charges")
    expect(charges).to_be_hidden()
    teacher.page.locator("#puzzle").select_option("maze")
    charges.select_option("1")
    expect(teacher.page.locator("#preview-caption")).to_contain_text("You have 1 charge")
    teacher.unfold_settings()
    teacher.setting("Give a verdict on each route sent").check()
    teacher.step("Open round 1")

    expect(ada.page.locator("#instruction")).to_contain_text("You have 1 charge")
    board = host.state()["board"]
    hand = ada.hand(board)
    hand.tap(*best_route(shared_server, board))
    expect(hand.tally).to_contain_text("0 charges left")
    press(ada.page, "Send")
    expect(ada.note).to_have_attribute("data-verdict", "shortest")
