"""Alembic’s scripts, which bring any earlier database up to the schema."""
