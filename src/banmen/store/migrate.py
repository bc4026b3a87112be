"""Bringing a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from banmen.store.errors import StorageError


def migrate(engine: Engine, revision: str = "head") -> None:
    """Run every missing migration in one transaction. A database from a newer release is refused untouched."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # its driver opens no transaction for a change of schema
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise StorageError(f"The database has schema {current}, from a newer release. Upgrade Banmen to use it.")
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
