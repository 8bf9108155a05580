"""From a fresh clone to a running game. Any options go on to `crowflies serve`.

Python 3.6 must be able to read this file, in order to say that it is too old.
"""

import platform
import shutil
import signal
import subprocess
import sys

OLDEST = (3, 11)
TOO_OLD = (
    "Crowflies needs Python 3.11 or later, and this is Python {}.\n"
    "Install a newer one from https://www.python.org/downloads/ and start Crowflies again."
)


def main() -> int:
    if sys.version_info < OLDEST:
        return run(newer_python(), __file__)

    import environment

    environment.install()
    return run(environment.program("python"), "-P", "-m", "crowflies", "serve")


def newer_python() -> str:
    """A newer Python is often installed beside the system's own, under its full name."""
    for minor in range(OLDEST[1], OLDEST[1] + 10):
        found = shutil.which("python3." + str(minor))
        # A version manager also puts names on PATH for Pythons that it will not run.
        if found and not subprocess.call([found, "-c", ""], stderr=subprocess.DEVNULL):
            return found
    sys.exit(TOO_OLD.format(platform.python_version()))


def run(*command: str) -> int:
    child = subprocess.Popen([*command, *sys.argv[1:]])
    # Ctrl-C reaches the child too, so this only has to wait for it to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: child.terminate())
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
