"""Jobs for a worker pool that misbehave on purpose."""

import os
import time

from crowflies.errors import InputError


def process_id(report):
    print("a solver's chatter must not reach the pipe", flush=True)
    return os.getpid()


def die(report):
    os._exit(1)


def refuse(report, *arguments):
    raise InputError("No, thank you.")


def count_for_ever(report):
    while True:
        report(os.getpid())
        time.sleep(0.01)
