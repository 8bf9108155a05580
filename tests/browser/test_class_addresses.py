"""The address at which a class finds the server."""

from playwright.sync_api import expect

from support import chromium
from support.class_pages import Teacher, phone_for, press
from support.classes import SHORTEST
from support.server import Server


def test_an_address_that_phones_cannot_open_comes_with_a_warning(shared_server, new_page):
    teacher = Teacher(new_page(), shared_server).open_teach().make_room()
    projector = teacher.open_projector()
    expect(teacher.page.locator("#warning")).to_contain_text("--host 0.0.0.0")
    expect(projector.locator("#lobby .warning")).to_contain_text("--host 0.0.0.0")
    teacher.api.open()
    expect(projector.locator("#progress .warning")).to_be_visible()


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
