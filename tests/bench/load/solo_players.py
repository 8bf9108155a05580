"""Solo players who keep a server's solvers busy with the largest boards, until they are ended.

Run with the server's address and a first seed. It prints a line for each solve or replay begun.
"""

import itertools
import sys
import threading

import requests

LINE = {"puzzle": "line", "size": {"points": 200}}
MAZE = {"puzzle": "maze", "size": {"width": 200, "height": 200}}
PLAYERS = (
    (LINE, "prove", {}),
    (LINE, "prove", {}),
    (LINE, "replay", {"algorithm": "branch-and-cut"}),
    (MAZE, "replay", {"algorithm": "bfs"}),
)


def keep_asking(url, seeds, board, command, body):
    for seed in seeds:
        made = requests.post(f"{url}/api/boards", json={**board, "seed": seed}, timeout=90).json()
        address = f"{url}/api/boards/{made['id']}/{command}"
        with requests.post(address, json=body, stream=True, timeout=90) as response:
            response.raise_for_status()
            sys.stdout.write(f"{command}\n")
            sys.stdout.flush()
            for _ in response.iter_content(2**16):
                pass


if __name__ == "__main__":
    seeds = itertools.count(int(sys.argv[2]))
    for player in PLAYERS:
        threading.Thread(target=keep_asking, args=(sys.argv[1], seeds, *player)).start()
