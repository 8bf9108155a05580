"""What the generators of minefields and mazes share."""
