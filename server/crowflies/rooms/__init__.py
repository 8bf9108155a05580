"""Classes: rooms, rounds, scores, lessons and their storage."""
