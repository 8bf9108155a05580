"""What the minefield and the maze share: rules, hints, replays and the reading of rows."""
