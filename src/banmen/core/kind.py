"""What the hall needs to know about a game beyond its rules. Each game's `kind` module has one of these."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from banmen.core.analysis import Analyser
from banmen.core.errors import SettingsError
from banmen.core.game import BaseGame
from banmen.core.limits import Stop
from banmen.core.outcome import Color
from banmen.core.settings import refuse_unknown

G = TypeVar("G", bound=BaseGame)

HINT = "hint"


@dataclass(frozen=True)
class Aid(Generic[G]):
    """A question that a player may ask about a position, such as a hint. It may be slow, so it runs as a job."""

    answer: Callable[[G], Any]
    """Returns an instance of `answer_type`, a dataclass."""
    answer_type: type


@dataclass(frozen=True)
class Result:
    """What is kept of a finished game for its player's statistics."""

    category: str
    """Games that can be compared with each other share a category."""
    won: bool
    time_ms: int
    figures: dict[str, float]
    """The game's own measures, by name."""


class Kind(ABC, Generic[G]):
    """The defaults describe a game for two with nothing hidden."""

    game_type: type[G]
    details_type: type
    setting_names: Sequence[str]
    """The settings that a visitor may give."""
    colors: Sequence[Color | None] = (Color.BLACK, Color.WHITE)
    """One entry for each seat, as the game begins."""
    can_undo = True
    plain_levels: Sequence[int] = ()
    """The computer levels that `choose_move` plays."""
    engine_levels: Sequence[int] = ()
    """The computer levels that the `engine` module plays. It needs Numba, so only workers import it."""
    engine: str | None = None
    aids: Mapping[str, Aid[G]] = {}
    rating_pools: Sequence[str] = ()
    """The separate ratings that this game has, by names that no other game uses."""
    timed_categories: Sequence[str] = ()
    """The categories of `result` for which the hall keeps a table of best times."""
    daily_settings: Mapping[str, Any] | None = None
    """Those of the daily board. A game that has them can also be raced, and answers `contest` and `progress`."""

    @property
    def name(self) -> str:
        return self.game_type.name

    @property
    def aid_names(self) -> list[str]:
        """Every game has a hint. Unless it is one of `aids`, it is the analyser's best move."""
        return list(dict.fromkeys([HINT, *self.aids]))

    def checked_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """A visitor's settings with their defaults filled in. Raises SettingsError."""
        refuse_unknown(settings, self.setting_names)
        return self.game_type.from_settings(settings).settings

    def is_set_up(self, settings: Mapping[str, Any]) -> bool:
        """Whether a visitor's settings fix the position, which its player may then know already."""
        return False

    def check_playable(self, settings: Mapping[str, Any]) -> None:
        """Refuse a record's settings if they only describe a position, from which no game can be played."""
        return

    def shown_settings(self, settings: Mapping[str, Any], over: bool) -> Mapping[str, Any]:
        return settings

    def shown_board(self, game: G, over: bool) -> list[str]:
        """`over` is also true when the game ended off the board, as by resignation."""
        return game.board

    def shown_legal(self, game: G) -> list[str]:
        return game.legal_moves()

    @abstractmethod
    def details(self, game: G, over: bool) -> object:
        """What this game's board needs besides its cells: an instance of `details_type`, a dataclass."""

    @abstractmethod
    def analyser(self, quick: bool) -> Analyser[G]:
        """What values moves for the coach. Unless `quick`, it may load the engine, or fail with code `no-engine`."""

    @abstractmethod
    def draw(self, board: Sequence[str], labels: Mapping[str, str]) -> str:
        """SVG of a board that belongs to no game, given as in `BaseGame.board`. Raises SettingsError."""

    def forced_move(self, game: G) -> str | None:
        """A move that the hall makes for the player, because there is nothing to decide."""
        return None

    def instruction(self, game: G) -> str | None:
        """For the terminal: what the player must do now, when that is not an ordinary move."""
        return None

    def first_round(self, game: G) -> int:
        """How many moves it takes until every player has made one."""
        return len(self.colors)

    def timer_started(self, game: G) -> bool:
        return True

    def needs_deal(self, game: G, move: str) -> bool:
        """Whether chance must fix some settings before this move can be played. Never so once the timer runs."""
        return False

    def deal(self, game: G, move: str, rng: random.Random) -> dict[str, Any]:
        """The settings that `needs_deal` asked for."""
        return {}

    def deal_is_slow(self, game: G) -> bool:
        """Whether `deal` may take long enough to need a worker."""
        return False

    def choose_move(self, game: G, level: int, rng: random.Random, stop: Stop) -> str:
        raise SettingsError(f"{self.name} has no computer opponent.")

    def result(self, game: G, time_ms: int) -> Result | None:
        """A finished game's entry in its player's statistics, if this game keeps any."""
        return None

    def rating_pool(self, settings: Mapping[str, Any]) -> str | None:
        """The rating at stake in a game with these checked settings, or None if they are not the standard ones."""
        return None

    def contest(self, settings: Mapping[str, Any]) -> tuple[dict[str, Any], str]:
        """For a board that several people play: its checked settings, and the first move that all are given."""
        raise SettingsError(f"{self.name} cannot be raced.")

    def progress(self, game: G) -> float:
        """How far a racer has come, from 0 to 1."""
        return 0
