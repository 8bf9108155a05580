"""Roads in files: tables, matrices and adjacency lists."""
