"""Reversi's file formats, which `banmen.formats` reads and writes. `obf` and `ggf` also have readers of their own."""

from banmen.core.files.format import AnyFormat
from banmen.reversi.formats import ggf, obf, quest, sgf, transcript, wthor

__all__: list[str] = []

FORMATS: tuple[AnyFormat, ...] = (transcript.FORMAT, ggf.FORMAT, sgf.FORMAT, obf.FORMAT, quest.FORMAT, wthor.FORMAT)
