"""How one server is set up."""

from dataclasses import dataclass, field

MAX_REQUEST_BYTES = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: str = field(repr=False)
    instructor_key: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    # The address that students should use, with its sub-path if it has one.
    public_url: str | None = None
    # Whether to believe the X-Forwarded-* headers of one reverse proxy.
    trust_proxy: bool = False
