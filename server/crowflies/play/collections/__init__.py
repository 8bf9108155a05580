"""Boards that are stored and never generated: the journey and the dailies."""
