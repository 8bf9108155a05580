"""Nothing lost: one seat and one score, whatever happens to a phone or its network."""

import pytest
from playwright.sync_api import expect

from support.pages import chromium
from support.pages.accessibility import assert_accessible
from support.pages.class_pages import Teacher, phone_for, press
from support.puzzles.boards import ALONG_THE_TOP, LOOP, THE_LONG_WAY
from support.rooms.classes import Host, eventually

MAZE = {"puzzle": "maze", "text": LOOP}


@pytest.fixture
def host(shared_server):
    return Host.of_new_room(shared_server)


@pytest.fixture
def teacher(host, new_page):
    return Teacher(new_page(), host.server).resume(host)


@pytest.fixture
def ada(host, new_page):
    return phone_for(host, new_page)


def names(host):
    return [player["name"] for player in host.state()["players"]]


def test_double_taps_a_reload_and_a_second_tab_keep_one_seat(host, ada):
    board = host.open(MAZE)["board"]
    ada.page.goto(f"{host.server.url}/join")
    ada.page.get_by_label("The code").fill("QQQ QQQ")
    press(ada.page, "Continue")
    expect(ada.page.get_by_role("alert")).to_have_text("There is no room with that code.")
    ada.page.get_by_label("The code").fill(f" {host.code.lower()}")
    press(ada.page, "Continue")
    ada.page.get_by_label("Your nickname").fill("Ada")
    ada.page.get_by_role("button", name="Join", exact=True).dblclick()

    ada.draw(board, THE_LONG_WAY[:5])
    ada.page.reload()
    ada.draw(board, THE_LONG_WAY[4:])
    ada.page.get_by_role("button", name="Send").dblclick()
    ada.expect_stored()
    assert host.routes() == {"Ada": THE_LONG_WAY}

    tab = ada.in_another_tab()
    tab.expect_stored()
    press(tab.page, "Restart")
    tab.answer(board, ALONG_THE_TOP)
    expect(ada.page.locator(".tally")).to_contain_text("4 steps")
    ada.expect_stored()
    assert host.routes() == {"Ada": ALONG_THE_TOP}
    assert names(host) == ["Ada"]


def test_a_route_sent_offline_outlives_its_page(host, ada):
    board = host.open(MAZE)["board"]
    ada.join("Ada").draw(board, ALONG_THE_TOP)
    ada.page.context.set_offline(True)
    expect(ada.page.locator("#reach")).to_have_text("Reconnecting…")
    press(ada.page, "Send")
    expect(ada.delivery).to_have_text("Not stored yet")
    assert_accessible(ada.page)
    ada.page.close()
    assert host.routes() == {}
    ada.page.context.set_offline(False)
    ada.in_another_tab().expect_stored()
    assert host.routes() == {"Ada": ALONG_THE_TOP}


def test_a_second_press_does_not_wait_for_the_reply_to_the_first(host, ada):
    board, held = host.open(MAZE)["board"], []
    chromium.block_websockets(ada.page)
    ada.page.route("**/routes", lambda route: held.append((route, route.fetch())), times=1)
    ada.join("Ada").draw(board, THE_LONG_WAY)
    press(ada.page, "Send")
    press(ada.page, "Restart")
    ada.draw(board, ALONG_THE_TOP)
    with ada.page.expect_response("**/routes"):
        press(ada.page, "Send")
    host.do("POST", "/rounds/1/close")
    held[0][0].fulfill(response=held[0][1])
    ada.expect_stored()
    assert host.routes() == {"Ada": ALONG_THE_TOP}


def test_a_seat_is_neither_left_nor_replaced_before_its_routes_are_stored(host, ada):
    board = host.open(MAZE)["board"]
    chromium.block_websockets(ada.page)
    ada.page.route("**/routes", lambda route: route.abort())
    ada.join("Ada").draw(board, ALONG_THE_TOP)
    for button in ("Send", "Menu", "This is not me", "Leave it"):
        press(ada.page, button)
    expect(ada.page.locator("#menu .trouble")).to_contain_text("not stored yet")

    host.server.post(f"/api/rooms/{host.code}/players", {"name": "Bo"})
    bo = host.state()["players"][1]["id"]
    ada.page.goto(f"{ada.address}#move={host.do('POST', f'/players/{bo}/move')['move_code']}")
    press(ada.page, "Replace it with the other seat")
    expect(ada.page.locator("#other-seat .trouble")).to_contain_text("not stored yet")
    ada.page.unroute("**/routes")
    press(ada.page, "Replace it with the other seat")
    expect(ada.delivery).to_have_text("Not sent")
    assert host.routes() == {"Ada": ALONG_THE_TOP}


def test_a_lost_answer_is_asked_for_again_under_the_same_id(host, ada):
    board, ids = host.open(MAZE)["board"], []

    def lose_the_first_answer(route):
        ids.append(route.request.post_data_json["request_id"])
        response = route.fetch()
        route.abort() if len(ids) == 1 else route.fulfill(response=response)

    chromium.block_websockets(ada.page)
    ada.page.route("**/routes", lose_the_first_answer)
    ada.join("Ada").answer(board, ALONG_THE_TOP)
    assert ids == [ids[0], ids[0]]


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_from_something_in_between_costs_no_seat_or_route(host, ada, status):
    board = host.open(MAZE)["board"]
    chromium.block_websockets(ada.page)
    ada.join("Ada").draw(board, ALONG_THE_TOP)
    ada.page.route("**/api/**", lambda route: route.fulfill(status=status, body="<h1>Proxy</h1>"))
    press(ada.page, "Send")
    expect(ada.page.locator("#reach")).to_have_text("Reconnecting…")
    ada.page.unroute("**/api/**")
    ada.expect_stored()
    assert host.routes() == {"Ada": ALONG_THE_TOP}


def test_a_route_that_comes_too_late_is_not_passed_off_as_stored(host, ada):
    board = host.open(MAZE)["board"]
    ada.join("Ada").draw(board, ALONG_THE_TOP)
    ada.page.context.set_offline(True)
    expect(ada.page.locator("#reach")).to_have_text("Reconnecting…")
    press(ada.page, "Send")
    host.open(MAZE)
    ada.page.context.set_offline(False)
    expect(ada.page.get_by_role("dialog")).to_contain_text("round 1 was not stored")
    assert_accessible(ada.page)
    expect(ada.page.locator("h1")).to_contain_text("2. ")
    expect(ada.delivery).to_have_text("Not sent")


def test_the_last_call_sends_finished_drawings_that_can_only_help(host, teacher, new_page):
    board = host.open(MAZE)["board"]
    unsent, improved, worsened = phones = [phone_for(host, new_page) for _ in range(3)]
    chromium.block_websockets(unsent.page)
    for phone, name in zip(phones, ["Unsent", "Improved", "Worsened"], strict=True):
        phone.join(name)
    unsent.draw(board, THE_LONG_WAY)
    for phone, sent, drawn in [
        (improved, THE_LONG_WAY, ALONG_THE_TOP),
        (worsened, ALONG_THE_TOP, THE_LONG_WAY),
    ]:
        phone.answer(board, sent)
        press(phone.page, "Restart")
        phone.draw(board, drawn)
        expect(phone.delivery).to_have_text("Changes not sent")
    teacher.hold_last_call(*phones)
    unsent.expect_stored()
    improved.expect_stored()
    expect(worsened.delivery).to_have_text("Changes not sent")
    teacher.step("Close now", "Show the heat map")
    expected = {"Unsent": THE_LONG_WAY, "Improved": ALONG_THE_TOP, "Worsened": ALONG_THE_TOP}
    assert host.routes() == expected


def test_a_phone_that_is_put_away_sends_its_finished_drawing(host, ada):
    board = host.open(MAZE)["board"]
    ada.join("Ada").draw(board, ALONG_THE_TOP)
    ada.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    eventually(lambda: host.routes() == {"Ada": ALONG_THE_TOP})


def test_the_host_renames_removes_and_readmits(host, teacher, ada):
    board = host.open(MAZE)["board"]
    ada.join("<b>Ada</b>").answer(board, ALONG_THE_TOP)
    teacher.choose_student("<b>Ada</b>")
    teacher.page.get_by_label("Nickname").fill("آدا")
    press(teacher.page, "Rename")
    teacher.choose_student("آدا")
    press(teacher.page, "Remove from the room")
    expect(ada.page.get_by_text("You were removed")).to_be_visible()
    teacher.choose_student("آدا")
    press(teacher.page, "Readmit")
    expect(ada.delivery).to_be_visible()
    ada.expect_stored()
    assert host.routes() == {"آدا": ALONG_THE_TOP}


def test_a_locked_room_lets_in_only_a_moved_seat(host, teacher, ada, new_page):
    board = host.open(MAZE)["board"]
    ada.join("Ada").answer(board, THE_LONG_WAY)
    teacher.page.get_by_label("Lock the room").check()
    eventually(lambda: host.state()["room"]["locked"])
    spare = phone_for(host, new_page)
    spare.page.goto(spare.address)
    spare.page.get_by_label("Your nickname").fill("Ada")
    press(spare.page, "Join")
    expect(spare.page.get_by_text("This room is locked.")).to_be_visible()

    press(spare.page, "I joined on another device")
    spare.page.get_by_label("Seat code").fill(teacher.offer_move("Ada", "#move-code"))
    press(spare.page, "Use my seat here")
    spare.expect_stored()
    expect(spare.page.locator(".tally")).to_contain_text("8 steps")
    expect(ada.page.get_by_text("Your seat has moved")).to_be_visible()

    # The link opens in a new tab, and the old tab must not take the new token down with it.
    tab = spare.page.context.new_page()
    tab.goto(teacher.offer_move("Ada", "#move-link"))
    press(tab, "Replace it with the other seat")
    expect(spare.page.get_by_text("Your seat has moved")).to_be_visible()
    expect(tab.locator("#delivery")).to_be_visible()
    spare.in_another_tab().expect_stored()
    assert names(host) == ["Ada"]


def test_a_room_can_give_out_the_names(host, teacher, ada):
    teacher.page.get_by_label("made-up names").check()
    eventually(lambda: host.state()["room"]["generated_names"])
    ada.page.goto(ada.address)
    press(ada.page, "Join")
    expect(ada.page.locator("#lobby")).to_be_visible()
    expect(ada.page.locator("#lobby h2")).to_have_text(f"You’re in, {names(host)[0]}")


def test_the_host_resumes_on_another_device_and_deletes_the_room(host, ada, new_page):
    host.open(MAZE)
    ada.join("Ada")
    page = new_page(chromium.PHONE)
    page.goto(f"{host.server.url}/host/{host.code}")
    page.get_by_label("Key or link").fill("not the key")
    press(page, "Continue")
    expect(page.get_by_role("alert")).to_have_text("That is not this server's instructor key.")
    page.get_by_label("Key or link").fill(f"{host.server.url}/teach#key={host.server.key}")
    press(page, "Continue")
    expect(page.locator("#answered")).to_have_text("0 of 1 answered")
    assert "#" not in page.url

    page.goto(f"{host.server.url}/teach")
    page.get_by_role("link", name=host.code).click()
    press(page, "Settings")
    press(page, "Delete this room")
    press(page, "Delete it for good")
    expect(page.get_by_role("button", name="Make the room")).to_be_visible()
    expect(page.get_by_role("link", name=host.code)).to_have_count(0)
    expect(ada.page.get_by_text("This room is gone.")).to_be_visible()

    press(page, "forget it")
    expect(page.get_by_label("Key or link")).to_be_visible()
