"""Hints and repairs for a line through points."""
