"""Real Chromium, and the screens that the game is played on."""

import shutil

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 360}}
TABLET = {**PHONE, "viewport": {"width": 768, "height": 1024}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}

# Pages under this name are served from loopback, but are not a secure context, as on a LAN.
LAN_NAME = "classroom.test"


def on_path():
    # The shell has no window to build, so it opens a page in a fifth of the processor's time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    """The Chromium on PATH, or else the one that Playwright installed."""
    rules = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=on_path(), args=[f"--host-resolver-rules={rules}", "--no-proxy-server"]
    )


def block_websockets(page):
    """Refuse every websocket before it opens, as some school networks do."""
    page.add_init_script(
        """
        window.WebSocket = class extends WebSocket {
          constructor(url) { super(new URL("/blocked", url)); }
        };
        """
    )
