"""Jobs for a worker pool that misbehave on purpose."""

import os
import time

from crowflies.errors import InputError


def process_id():
    print("a solver's chatter must not reach the pipe", flush=True)
    return os.getpid()


def die():
    os._exit(1)


def refuse(*arguments):
    raise InputError("No, thank you.")


def count_for_ever():
    while True:
        yield os.getpid()
        time.sleep(0.01)
