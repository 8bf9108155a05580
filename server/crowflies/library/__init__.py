"""Boards and verdicts as a student's own program sees them."""
