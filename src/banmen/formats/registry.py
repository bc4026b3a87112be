"""Every format. A new game is one more entry in `FORMATS`."""

from banmen.formats import own
from banmen.gomoku import formats as gomoku
from banmen.mines import formats as mines
from banmen.reversi import formats as reversi

FORMATS = (*reversi.FORMATS, *gomoku.FORMATS, *mines.FORMATS, own.FORMAT)
SYNTAXES = sorted(dict.fromkeys(format.syntax for format in FORMATS), key=lambda syntax: syntax.signature)
WRITTEN = tuple(dict.fromkeys(format.name for format in FORMATS if format.writer))
"""The names that `write` takes."""
