"""Searches on a grid, moving in four directions.

`breadth_first`, `a_star` and `backtracking` report each move, for replays and for reading.
`quick` has breadth-first search with no reports, for answers.
`charges` lets a route break through a few blocked cells.
"""
