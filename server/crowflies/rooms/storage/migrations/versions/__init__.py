"""One module a revision. A released one never changes."""
