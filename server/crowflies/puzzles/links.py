"""What the readers of a board's link share."""

DAMAGED = "This board's link is damaged or incomplete. Check that all of it was copied."


def bytes_for(bits: int) -> int:
    return (bits + 7) // 8
