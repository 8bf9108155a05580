"""The address at which a class finds the server."""

import re

from playwright.sync_api import expect

from support.classroom_network import WIFI, Laptop
from support.pages import chromium
from support.pages.class_pages import Teacher, phone_for, press
from support.rooms.classes import SHORTEST, Host
from support.server import Server


def test_a_host_without_the_key_is_told_who_can_let_phones_in(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).resume(Host.of_new_room(shared_server))
    projector = teacher.open_projector()
    expect(teacher.page.locator("#warning")).to_contain_text("Let phones in")
    expect(teacher.page.locator("#warning")).to_be_visible()
    expect(teacher.page.locator("#phones")).to_be_hidden()
    expect(projector.locator("#lobby .warning")).to_contain_text("--host 0.0.0.0")
    teacher.api.open()
    expect(projector.locator("#progress .warning")).to_be_visible()


def test_one_button_lets_phones_in_and_open_pages_follow(tmp_path, new_page):
    with Laptop(tmp_path) as laptop:
        page, base = new_page(), laptop.seen_from(WIFI).url
        status, offer = page.locator("#phones-status"), page.locator("#phones-offer")
        # The link that the server opens in a browser.
        page.goto(f"{laptop.url}/teach?then=home#key={laptop.key}")
        page.wait_for_url(f"{laptop.url}/")
        page.goto(f"{laptop.url}/teach")
        expect(offer).to_be_visible()
        expect(offer).to_contain_text(f"every device that can reach {base[7:]}")
        teacher = Teacher(page, laptop).make_room()
        projector = teacher.open_projector()
        qr = projector.locator("#lobby .qr")
        expect(qr).to_have_attribute("src", re.compile("blob:"))
        closed_qr = qr.get_attribute("src")

        page.get_by_role("button", name="Let phones in").dblclick()
        expect(status).to_contain_text("none has got through")
        expect(page.get_by_text("firewall")).to_be_visible()
        expect(page.get_by_text("keep devices apart")).to_be_visible()
        expect(page.locator("#join-link")).to_have_text(f"{base}/join/{teacher.code}")
        expect(projector.locator("#lobby .join-address")).to_have_text(f"{base[7:]}/join")
        expect(projector.locator("#lobby .warning")).to_be_empty()
        expect(qr).not_to_have_attribute("src", closed_qr)

        ada = phone_for(teacher.api, new_page, base).join("Ada")
        expect(status).to_contain_text("1 device got through")
        expect(page.get_by_text("firewall")).to_be_hidden()

        press(page, "Keep phones out")
        press(page, "Keep them out")
        expect(offer).to_be_visible()
        expect(ada.page.locator("#reach")).to_have_text("Reconnecting…")
        expect(projector.locator("#lobby .warning")).to_contain_text("Let phones in")


def test_a_class_works_under_a_sub_path_without_a_secure_context(tmp_path, new_page):
    server = Server(tmp_path)
    with server:
        base = f"http://{chromium.LAN_NAME}:{server.port}/games/crowflies"
    server.options = ("--public-url", base)
    with server:
        page, asked = new_page(), []
        page.context.on("request", lambda request: asked.append(request.url))
        teacher = Teacher(page, server, base).open_teach().make_room()
        projector, ada = teacher.open_projector(), phone_for(teacher.api, new_page, base)
        ada.page.on("request", lambda request: asked.append(request.url))
        with ada.page.expect_websocket() as socket:
            ada.join("Ada")
        assert socket.value.url == f"ws{base[4:]}/ws/rooms/{teacher.code}"
        assert not ada.page.evaluate("isSecureContext")
        expect(projector.locator("#lobby .join-address")).to_have_text(f"{base[7:]}/join")
        expect(projector.locator("#lobby .warning")).to_be_empty()
        expect(projector.locator("#lobby .qr")).not_to_have_js_property("naturalWidth", 0)
        press(page, "Copy")
        expect(page.locator("#join-copied")).to_have_text(f"Copied: {ada.address}")

        ada.answer(teacher.api.open()["board"], SHORTEST)
        assert [row["Total"] for row in teacher.results()] == ["100"]
        assert all(url.startswith((f"{base}/", "blob:")) for url in asked)
        assert not any(server.key in url.partition("#")[0] for url in asked)
