"""What the readers of a board's link share."""

DAMAGED = "This board's link is damaged or incomplete. Check that all of it was copied."
# What follows a link in a sentence, and is easily copied with it.
AFTER_A_LINK = " /.,;:!)]>\"'’”。"


def bytes_for(bits: int) -> int:
    return (bits + 7) // 8
