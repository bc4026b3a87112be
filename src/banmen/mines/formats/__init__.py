"""Minesweeper's file formats, which `banmen.formats` reads and writes."""

from banmen.core.files.format import AnyFormat
from banmen.mines.formats import avf, evf, mbf, mine, mvf, rawvf, rmv

__all__: list[str] = []

FORMATS: tuple[AnyFormat, ...] = tuple(module.FORMAT for module in (rawvf, mine, rmv, mvf, avf, evf, mbf))
