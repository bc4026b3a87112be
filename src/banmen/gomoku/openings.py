"""The Swap2 opening, which makes Gomoku fair: one player sets a position, and the other picks a side of it."""

from collections.abc import Sequence
from enum import StrEnum

CHOOSE_BLACK, CHOOSE_WHITE, PLACE_TWO = CHOICES = ("choose black", "choose white", "place two")


class Opening(StrEnum):
    FREE = "free"
    SWAP2 = "swap2"


class Swap2Step(StrEnum):
    THREE = "three"
    """The opener places a black, a white and a black stone."""
    OFFER = "offer"
    """The second player takes a colour, or asks to place two more stones."""
    TWO = "two"
    """The second player places a white and a black stone."""
    CHOICE = "choice"
    """The opener takes a colour."""

    @property
    def seat(self) -> int:
        return int(self in (Swap2Step.OFFER, Swap2Step.TWO))

    @property
    def choices(self) -> Sequence[str]:
        """The moves of a step at which no stone is placed."""
        return {Swap2Step.OFFER: CHOICES, Swap2Step.CHOICE: (CHOOSE_BLACK, CHOOSE_WHITE)}.get(self, ())


def step_after(stones: int, choices: Sequence[str]) -> Swap2Step | None:
    if not choices:
        return Swap2Step.THREE if stones < 3 else Swap2Step.OFFER
    if choices[-1] == PLACE_TWO:
        return Swap2Step.TWO if stones < 5 else Swap2Step.CHOICE
    return None


def leaves_opener_white(choices: Sequence[str]) -> bool:
    return tuple(choices) in ((CHOOSE_BLACK,), (PLACE_TWO, CHOOSE_WHITE))
