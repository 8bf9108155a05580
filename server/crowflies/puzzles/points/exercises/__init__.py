"""The algorithms for lines and tours, for a student to carry out."""
