"""Files as people save them: tables, numbers, and telling the user how a file was read."""
