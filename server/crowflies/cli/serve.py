"""`crowflies serve`: its options, and the defaults kept in the user's data folder."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
import platformdirs
from click.core import ParameterSource
from gevent import monkey


def _option(name: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    variable = f"CROWFLIES_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, **details)


def _check_url(context: click.Context, option: click.Parameter, url: str | None) -> str | None:
    if url and not (url.startswith(("http://", "https://")) and urlsplit(url).hostname):
        raise click.BadParameter("it must begin with http:// or https:// and name a host.")
    return url


@click.command()
@_option("host", default="127.0.0.1", help="Where to listen. 0.0.0.0 lets phones in.")
@_option("port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@_option("database", metavar="URL", help="An SQLAlchemy URL. By default, SQLite in your folder.")
@_option("instructor-key", metavar="KEY", help="By default, one that is made once and kept.")
@_option("public-url", metavar="URL", callback=_check_url, help="The address for students.")
@_option("trust-proxy", is_flag=True, help="Believe a reverse proxy's X-Forwarded headers.")
@_option("no-browser", is_flag=True, help="Do not open the game in this computer's browser.")
def serve(
    database: str | None, instructor_key: str | None, no_browser: bool, **options: Any
) -> None:
    """Serve the game."""
    # gevent must patch the standard library before Flask and SQLAlchemy are imported.
    monkey.patch_all()
    from crowflies.cli.running import run
    from crowflies.web.settings import Settings

    try:
        settings = Settings(
            database=database or f"sqlite:///{_data_folder() / 'rooms.sqlite3'}",
            instructor_key=instructor_key or _kept_key(),
            **options,
        )
    except OSError as error:
        raise click.ClickException(f"The data folder cannot be used: {error}") from None
    port_source = click.get_current_context().get_parameter_source("port")
    run(
        settings,
        key_was_given=bool(instructor_key),
        port_was_given=port_source is not ParameterSource.DEFAULT,
        may_open_browser=not no_browser,
    )


def _data_folder() -> Path:
    folder = platformdirs.user_data_path("crowflies", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _kept_key() -> str:
    file = _data_folder() / "instructor-key"
    file.touch(mode=0o600)
    if not file.read_text().strip():
        file.write_text(secrets.token_urlsafe(24))
    return file.read_text().strip()
