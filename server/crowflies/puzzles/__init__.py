"""The puzzles. `protocol` says what one is, and `registry` lists them."""
