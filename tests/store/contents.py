from sqlalchemy import MetaData, select


def contents(backend):
    """Every row of every table, read without any of Banmen's code."""
    with backend.writer.connect() as connection:
        found = MetaData()
        found.reflect(connection)
        return {name: {tuple(row) for row in connection.execute(select(table))} for name, table in found.tables.items()}
