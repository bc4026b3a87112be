"""The hall as the static site runs it, in a web worker. The page keeps the games and hands them in with each call.

This package is internal, and uses the standard library alone.
"""
