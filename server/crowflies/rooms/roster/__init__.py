"""The class list, and which player is which student."""
