"""MVF, the replays of Minesweeper Clone, which are recognised only to say that they cannot be read."""

from typing import NoReturn

from banmen.core.files.errors import unsupported
from banmen.core.files.format import Format, Hints, Signature, Source, whole_file
from banmen.mines.rules import Game


def _recognises(source: Source) -> bool:
    """The oldest have no signature, so only their name tells."""
    by_name = (source.name or "").lower().endswith(".mvf") and not source.head
    return source.data.startswith(b"\x11Minesweeper Clone") or by_name


def _read(_source: Source, _hints: Hints) -> NoReturn:
    raise unsupported("MVF, the format of Minesweeper Clone, is not supported. Convert the replay to RAWVF first.")


FORMAT = Format("mvf", Game.name, whole_file(Signature.BINARY, _recognises), _read)
