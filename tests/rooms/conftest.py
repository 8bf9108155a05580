from support.postgresql import new_database, postgresql  # noqa: F401
