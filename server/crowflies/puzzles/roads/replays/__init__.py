"""The algorithms for roads, told step by step."""
