"""The algorithms for roads, for a student to carry out."""
