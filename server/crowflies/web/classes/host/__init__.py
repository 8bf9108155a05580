"""The routes that take a host's token."""
