"""Breadth-first search and A* on paper: one row for each cell that is visited."""

from typing import Any

from crowflies.formats.understood import count
from crowflies.play.paper import pictures
from crowflies.play.paper.page import Page, Part, Run, step_tables, tie_remarks
from crowflies.puzzles import registry
from crowflies.puzzles.grids.board import GridBoard

Cell = dict[str, Any]


def breadth_first(board: GridBoard, run: Run) -> Page:
    rows = [[_name(cell), str(cell["distance"])] for cell in _visited(run)]
    task = (
        f"Carry out breadth-first search from {board.start_name}, which is at distance 0. List "
        "each cell as you visit it, with its distance."
    )
    remarks = [
        "Ties allow another order: cells at one distance may come in any order. So more or fewer "
        "of those at the last distance may come before the goal."
    ]
    if late := [_name(cell) for cell in _waiting(run.states[-1], _visited(run)[-1:])]:
        remarks.append(f"These could also come before the goal: {', '.join(late)}.")
    return _page(board, run, "Breadth-first search", task, {"Distance": 17}, rows, remarks)


def a_star(board: GridBoard, run: Run) -> Page:
    visited = _visited(run)
    rows = [
        [
            _name(cell),
            *map(str, (cell["distance"], cell["value"] - cell["distance"], cell["value"])),
        ]
        for cell in visited
    ]
    task = (
        f"Carry out A* from {board.start_name}. For a cell, g is its distance so far, and h is the "
        f"steps to {board.goal_name} were nothing in the way. Always visit a waiting cell with the "
        "least g + h, and list it."
    )
    ties = [
        (cell["order"], [_name(it) for it in _waiting(state, [cell]) if _name(it) != _name(cell)])
        for cell, state in zip(visited, run.states, strict=False)
    ]
    remarks = tie_remarks(ties, "Another choice may visit other cells, but the length is the same.")
    left = [f"{_name(it)} at {it['value']}" for it in run.states[-1]["cells"] if not it["order"]]
    if left:
        remarks.append(f"Still waiting at the end: {', '.join(left)}.")
    return _page(board, run, "A* search", task, {"g": 9, "h": 9, "g + h": 11}, rows, remarks)


def most_visits(board: GridBoard) -> int:
    """From the cells that look open, since to count those that can be reached would give a hint."""
    is_plain = not board.charges and getattr(board, "hatches_unsafe", True)
    return sum((board.grid() if is_plain else board.opened_grid()).passable) * (board.charges + 1)


def _page(
    board: GridBoard,
    run: Run,
    title: str,
    task: str,
    columns: dict[str, float],
    rows: list[list[str]],
    remarks: list[str],
) -> Page:
    rules = registry.puzzle(board.puzzle).worksheet(board).notes
    task += f" Stop once you visit {board.goal_name}, or nothing is waiting. {rules}"
    heading = "Column, row"
    if board.charges:
        task += (
            " A cell may be visited once for each count of charges used: write it as (3, 2) + 1."
        )
        heading = "Cell + charges"
    visited = _visited(run)
    labels = {} if board.charges else {tuple(cell["stop"]): cell["distance"] for cell in visited}
    tables = step_tables({heading: 24, **columns}, rows, most_visits(board))
    caption = "Cells in the order visited." + (
        "" if run.is_over else " You may not need every row."
    )
    return Page(
        title=title,
        task=task,
        picture=pictures.of_grid(board, labels),
        parts=[Part(caption, tables if visited or not run.is_over else [], "steps")],
        answers=[("Length of a shortest route", _length(board, visited) if run.is_over else "")],
        remarks=remarks,
    )


def _length(board: GridBoard, visited: list[Cell]) -> str:
    grid = board.opened_grid()
    if visited and tuple(visited[-1]["stop"]) in map(grid.position, grid.goals):
        return count(visited[-1]["distance"], "step")
    return "There is no route."


def _visited(run: Run) -> list[Cell]:
    cells = (cell for cell in run.states[-1]["cells"] if cell["order"])
    return sorted(cells, key=lambda cell: cell["order"])


def _waiting(state: dict[str, Any], like: list[Cell]) -> list[Cell]:
    values = {cell["value"] for cell in like}
    return [cell for cell in state["cells"] if not cell["order"] and cell["value"] in values]


def _name(cell: Cell) -> str:
    x, y = cell["stop"]
    return f"({x + 1}, {y + 1})" + (f" + {cell['used']}" if cell["used"] else "")
