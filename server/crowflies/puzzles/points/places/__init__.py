"""Real places: the globe, its picture on a board, and the maps that come with the game."""
