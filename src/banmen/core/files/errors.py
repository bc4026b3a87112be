"""What can be wrong with a file, and where."""

from collections.abc import Sequence
from typing import Literal, Self

from banmen.core.errors import BanmenError, RecordError


class FileError(RecordError):
    """A fault in a file. Its text names the file, the game, the move and the cause, as far as they are known."""

    def __init__(self, cause: str, *, code: str | None = None) -> None:
        super().__init__(cause, code=code)
        self.cause = cause
        self.file: str | None = None
        self.number: int | None = None
        """The game's place in its file, from 1."""
        self.move: int | None = None
        """The move's place among those that the file has written for the game, from 1."""

    @classmethod
    def of(cls, error: BanmenError) -> "FileError":
        return error if isinstance(error, FileError) else FileError(str(error), code=error.code)

    def at_move(self, move: int) -> Self:
        self.move = move
        return self

    def __str__(self) -> str:
        counted = (f"{what} {number}" for what, number in (("game", self.number), ("move", self.move)) if number)
        place = ", ".join([self.file, *counted]) if self.file else ", ".join(counted).capitalize()
        return f"{place}: {self.cause}" if place else self.cause


class AmbiguousError(FileError):
    """The file does not say which game or rule it has. Read it again with one of `choices` as that argument."""

    code = "ambiguous"

    def __init__(self, cause: str, question: Literal["game", "rule"], choices: Sequence[str]) -> None:
        super().__init__(cause)
        self.question = question
        self.choices = tuple(choices)


def cut_short(what: str = "The game") -> FileError:
    return FileError(f"{what} is cut short.", code="cut-short")


def unsupported(cause: str) -> FileError:
    return FileError(cause, code="unsupported")
