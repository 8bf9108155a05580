"""Points in files: tables, matrices of distances and TSPLIB."""
