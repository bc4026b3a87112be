"""The database: its tables, queries and migrations. This package is internal."""
