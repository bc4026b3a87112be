"""The text protocols through which other programs play against an engine."""
