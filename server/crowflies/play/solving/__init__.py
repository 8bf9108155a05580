"""The worker processes, in which everything slow runs."""
