"""Scores, grades and the files that hold them."""
