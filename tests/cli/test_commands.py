import csv
import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from crowflies.cli import main
from crowflies.play import boards, ids
from crowflies.puzzles import registry

CASES = "2\n2 3\n1 1 1\n1 1 1\n1 3\n1 0 1\n"
PROGRAM = [sys.executable, "-m", "crowflies"]
unix_only = pytest.mark.skipif(os.name == "nt", reason="needs Unix signals and terminals")


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


def test_a_minefield_prints_exactly_one_number_a_case():
    result = run("solve", "minefield", stdin=CASES)
    assert (result.exit_code, result.stdout, result.stderr) == (0, "2\n-1\n", "")


def test_json_is_one_object_a_line():
    lines = run("solve", "minefield", "--json", stdin=CASES).stdout.splitlines()
    assert [json.loads(line) for line in lines] == [
        {"length": 2, "route": [[0, 0], [1, 0], [2, 0]], "proven": True},
        {"length": -1, "route": [], "proven": True},
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_encoding_that_it_was_saved_in(encoding, tmp_path):
    file = tmp_path / "cases.txt"
    file.write_text(f"Übung\n{CASES}", encoding, newline="\r\n")
    assert run("solve", "minefield", file).stdout == "2\n-1\n"


def test_a_maze_may_be_given_other_ends():
    picture = "S00\n01E"
    assert run("solve", "maze", stdin=picture).stdout == "3\n"
    assert run("solve", "maze", "--start", "0,1", stdin=picture).stdout == "4\n"
    same = run("solve", "maze", "--goal", "0,0", "--json", stdin=picture).stdout
    assert json.loads(same) == {"length": 0, "route": [[0, 0]], "proven": True}


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("solve minefield", CASES.replace("1 0 1", "1 7 1"), "Line 6: column 2 holds '7'"),
        ("solve minefield", b"\x89PNG\0\0\0\xff", "not a text file"),
        ("solve minefield no-such-file", "", "No such file"),
        ("solve maze --goal 1,1", "S00\n01E", "Line 2: the goal 1,1 is on a wall"),
        ("solve maze --goal -1,0", "S00\n01E", "outside the maze"),
        ("solve maze --goal 1", "S00\n01E", "such as 3,0"),
        ("solve maze", "type octile\nheight 1\nwidth 2\nmap\n..", "give --start X,Y"),
        ("solve chess", "", "No such command"),
        ("generate maze --size width=201", "", "from 7 to 200"),
        ("generate maze --size depth=9", "", "width and height"),
        ("generate maze --size 9", "", "such as width=30"),
        ("link maze", "S0", "has no goal"),
    ],
)
def test_bad_input_prints_its_cause_and_no_answer(arguments, stdin, cause):
    result = run(*arguments.split(), stdin=stdin)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr


@pytest.mark.parametrize("name", registry.NAMES)
def test_what_generate_prints_is_solved_and_linked(name):
    text = run("generate", name, "--level", "easy", "--seed", 5).stdout
    puzzle, board = registry.puzzle(name), boards.generate(name, "easy", 5, {})
    best = puzzle.solve(board, 10, lambda bound, length: None)
    answer = json.loads(run("solve", name, "--json", stdin=text).stdout)
    assert answer["length"] == pytest.approx(best.length)
    link = run("link", name, stdin=text).stdout
    assert link.startswith("/play/")
    assert ids.decode(link.strip().removeprefix("/play/")) == boards.from_text(name, text)


def test_generate_draws_a_custom_size():
    svg = run("generate", "maze", "--size", "width=12", "--size", "height=9", "--svg").stdout
    assert ElementTree.fromstring(svg).get("viewBox") == "0 0 12 9"


def test_the_version_is_printed():
    assert run("--version").stdout == f"crowflies {version('crowflies')}\n"


@pytest.mark.parametrize(
    ("folder", "name"), [("landmines", "minefield"), ("kata", "maze"), ("movingai", "maze")]
)
def test_published_files_give_their_answers(shared_data, folder, name):
    table = (shared_data / folder / "answers.tsv").read_text().splitlines()
    cases = list(csv.DictReader(table, delimiter="\t"))
    assert cases
    for case in cases:
        ends = [f"--{end}={case[end]}" for end in ("start", "goal") if end in case]
        result = run("solve", name, shared_data / folder / case["file"], *ends)
        assert result.stdout == f"{case['steps']}\n"


def test_a_closed_pipe_is_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "solve", "minefield"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(CASES.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


@unix_only
def test_a_terminal_sees_progress_and_ctrl_c_is_no_traceback(tmp_path):
    file = tmp_path / "points.csv"
    file.write_text("".join(f"{n * n * 7919 % 10007},{n**3 % 10009}\n" for n in range(600)))
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*PROGRAM, "solve", "line", file, "--time-limit", "30"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Best so far" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        while b"Aborted" not in shown:
            shown += os.read(screen, 4096)
        assert process.stdout.read() == b""
    os.close(screen)
    assert process.returncode == 1
    assert b"Traceback" not in shown
