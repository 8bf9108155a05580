"""Exercises on paper: a sheet with its table to fill in, and a worked key."""
