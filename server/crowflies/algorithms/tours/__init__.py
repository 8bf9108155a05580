"""Routes through every point: the exact solvers, and the quick guesses that they beat."""
