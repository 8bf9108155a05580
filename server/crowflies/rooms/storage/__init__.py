"""Keeping rooms in SQLite or PostgreSQL. The database is the truth, and memory only a copy."""
