"""A seat in a class, for a student's own program: it fetches boards and sends routes."""

from crowflies.client.seat import Seat
from crowflies.errors import RefusalError

__all__ = ["RefusalError", "Seat"]
