"""The algorithms for points, told step by step."""
