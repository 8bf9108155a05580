"""Playing one board: its id, its proven answer, verdicts, hints and replays."""
