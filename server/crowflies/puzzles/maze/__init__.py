"""Get from the start to the helicopter, around the walls."""
