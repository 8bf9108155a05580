"""From a fresh clone to a running game. Any options go on to `crowflies serve`."""

import signal
import subprocess
import sys

import environment

if __name__ == "__main__":
    environment.install()
    server = subprocess.Popen([environment.program("crowflies"), "serve", *sys.argv[1:]])
    # Ctrl-C reaches the server too, so this only has to wait for it to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: server.terminate())
    sys.exit(server.wait())
