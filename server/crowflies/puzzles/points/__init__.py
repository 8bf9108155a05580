"""What the puzzles of scattered points share."""
