"""Shortest routes: the library behind the game."""
