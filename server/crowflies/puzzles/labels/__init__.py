"""The names, numbers and costs that are written on a board, on screen and on paper alike."""
