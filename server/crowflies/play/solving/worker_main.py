"""The program that a worker process runs: read a job, send its items, and wait for more."""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from inspect import isgenerator
from typing import Any

from crowflies.errors import RefusalError
from crowflies.play.solving.pool import Report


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

    for module in sys.argv[2:]:
        import_module(module)
    # What is loaded by now stays for good, so the collector need not walk it again and again.
    gc.freeze()
    while True:
        job, given, options = pickle.load(sys.stdin.buffer)
        arguments = [partial(send, "item") if isinstance(it, Report) else it for it in given]
        try:
            result = job(*arguments, **options)
            for item in result if isgenerator(result) else [result]:
                send("item", item)
        except RefusalError as refusal:
            send("end", refusal)
        else:
            send("end", None)


if __name__ == "__main__":
    # Either one means that the server has gone.
    with suppress(EOFError, BrokenPipeError):
        main()
