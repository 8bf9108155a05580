"""The shortest closed tour, with a proof, by branch-and-cut. Start reading at search.py."""
