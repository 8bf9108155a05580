"""The program that a worker process runs: read a job, report on it, answer, and wait for more."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Any

from crowflies.errors import RefusalError
from crowflies.puzzles import registry


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is the server that ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    # Keep the pipe for ourselves: whatever a solver prints goes to the log instead.
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(kind: str, value: Any) -> None:
        pickle.dump((kind, value), pipe)
        pipe.flush()

    for name in registry.NAMES:
        registry.puzzle(name)
    while True:
        job, arguments = pickle.load(sys.stdin.buffer)
        try:
            send("result", job(lambda report: send("report", report), *arguments))
        except RefusalError as refusal:
            send("refusal", refusal)


if __name__ == "__main__":
    # Either one means that the server has gone.
    with suppress(EOFError, BrokenPipeError):
        main()
