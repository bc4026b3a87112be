"""The versions of the schema, and the steps between them."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from banmen.store.errors import StorageError


@cache
def known() -> tuple[str, ...]:
    """Oldest first."""
    return tuple(script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions())[::-1]


def current(connection: Connection) -> str | None:
    """None where there is no hall yet. Raises StorageError for a schema that this release does not know."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known():
        raise StorageError(f"It has schema {revision}, from a newer release. Upgrade Banmen to use it.")
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
