"""What publishing to AWS would do. Making a plan only reads, so showing it is the dry run."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

Advance = Callable[[int], None]
"""Told of each further number of bytes that has been sent."""


@dataclass(frozen=True)
class Step:
    text: str
    run: Callable[[], None]


@dataclass(frozen=True)
class Upload:
    text: str
    run: Callable[[Advance], None]
    size_bytes: int


class Plan(Protocol):
    steps: list[Step | Upload]

    @property
    def address(self) -> str | None:
        """None until what gives the site its address has been created."""
