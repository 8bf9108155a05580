"""When two lengths count as equal."""

# Relative. Sums of square roots differ by about 1e-15 with their order; no eye sees 1e-9.
TOLERANCE = 1e-9


def is_longer(length: float, other: float) -> bool:
    return length - other > TOLERANCE * abs(other)
