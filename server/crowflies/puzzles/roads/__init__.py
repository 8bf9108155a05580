"""Roads: draw the quickest way between two towns."""
