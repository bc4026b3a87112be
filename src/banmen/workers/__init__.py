"""Running jobs in other processes, so that the web process stays quick and an engine's crash costs no game.

This package is internal.
"""
