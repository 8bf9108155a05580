"""Hints and repairs for a line or a tour."""
