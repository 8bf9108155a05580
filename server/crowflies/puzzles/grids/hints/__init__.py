"""Where a route on a grid goes wrong, and how to repair it."""
