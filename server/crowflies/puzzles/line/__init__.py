"""The line: draw the shortest line through all the points, starting and ending anywhere."""
