"""The tour: visit every point and return home, by the shortest round trip."""
