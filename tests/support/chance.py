"""Examples for Hypothesis that are made from one seed.

Each of Hypothesis's own draws is slow, and its lists lean towards uniform ones, which make dull
boards. The price is that a failing example is shown as it was found, and not made smaller.
"""

from random import Random

from hypothesis import strategies as st


def seeded(make):
    """Whatever `make` builds with a `Random`."""
    return st.integers(0, 2**32).map(lambda seed: make(Random(seed)))


def jumbles(pieces, most):
    """Texts of up to so many of these pieces."""
    return seeded(lambda dice: "".join(dice.choices(pieces, k=dice.randint(0, most))))
