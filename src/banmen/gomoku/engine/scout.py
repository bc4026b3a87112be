"""One searcher as Python sees it: a board to set up, and single calls of the search."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from banmen.gomoku.engine.fouls import FOUL, judge
from banmen.gomoku.engine.geometry import geometry
from banmen.gomoku.engine.moves import want_moves
from banmen.gomoku.engine.position import advance, retreat
from banmen.gomoku.engine.search import search
from banmen.gomoku.engine.shapes import MAKES_FIVE, MAKES_TWO_FOURS, MAKES_TWO_THREES, line_table
from banmen.gomoku.engine.state import BLACK, LANES, MIDDLE, NO_MOVE, NOBODY, PLY, POINTS, WORDS, Searcher
from banmen.gomoku.engine.table import BUCKET_WORDS, GENERATIONS
from banmen.gomoku.engine.tuning import DEFAULTS
from banmen.gomoku.engine.weights import Network
from banmen.gomoku.rules import Rule
from banmen.native.memory import address_of, aligned_zeros

ENDLESS = 2**62

_TOUCHED_MB = 256  # The first use of fresh memory is slow enough to take all of a quick search's time.
_NEVER = np.zeros(1, np.uint8)


class Found(NamedTuple):
    """What one call found. The line is empty if no move was above the window's floor."""

    score: int
    line: tuple[int, ...]
    finished: bool


def members(points: int) -> Iterator[int]:
    """Go through a set of points, which in Python is the bits of one integer."""
    while points:
        yield (points & -points).bit_length() - 1
        points &= points - 1


class Table:
    """The memory of a hash table."""

    def __init__(self, megabytes: int) -> None:
        self.buckets = 1 << (megabytes * 2**20 // (8 * BUCKET_WORDS)).bit_length() - 1
        self.words = aligned_zeros(self.buckets * BUCKET_WORDS, np.int64)
        self.words[: _TOUCHED_MB * 2**20 // 8] = 0
        self.generation = self.first_generation = 1

    def age(self, *, forget: bool) -> None:
        """Let the entries give way to new ones; with ``forget``, hide them too."""
        self.generation += 1
        if self.generation == GENERATIONS:
            self.words.fill(0)
            self.generation, forget = 1, True
        if forget:
            self.first_generation = self.generation


class Scout:
    """A searcher, with the arrays that it points into."""

    def __init__(self, table: Table, tuning: Mapping[str, int] = DEFAULTS) -> None:
        self.searcher = Searcher.zeros()
        self.table = table
        self.stones: list[tuple[int, int]] = []
        """Each stone's point and side."""
        # Indexing a plain record by name is several times quicker than reading its attributes.
        self._fields: Any = np.asarray(self.searcher).view(np.ndarray)
        self._fields = {name: self._fields[name] for name in self._fields.dtype.names}
        self._frames = {name: self._fields["frames"][name] for name in self._fields["frames"].dtype.names}
        self._set(table_address=address_of(table.words), table_mask=table.buckets - 1)
        self.tune(tuning)
        self.limit(ENDLESS)

    def _set(self, **values: Any) -> None:
        for name, value in values.items():
            self._fields[name][()] = value

    def tune(self, tuning: Mapping[str, int]) -> None:
        for name, value in tuning.items():
            self._fields["tuning"][name] = value

    def equip(self, network: Network, rule: Rule, size: int) -> None:
        """Start again with an empty board."""
        self._packed = network.packed(rule)
        self._set(**{name: address_of(array) for name, array in self._packed.items()})
        self._set(**geometry(size, line_table(rule).reach), restricted=BLACK if rule is Rule.RENJU else NOBODY)
        self._restricted, self._points = rule is Rule.RENJU, size * size
        lines = self._fields["lines"][self._fields["starts"][: 4 * size * size] + MIDDLE]
        vectors = self._packed["vectors_address"].reshape(-1, LANES)[self._packed["entries_address"][lines] >> 16]
        self._fields["sums"][: size * size * LANES] = vectors.reshape(-1, 4, LANES).sum(axis=1).ravel()
        self._frames["tallies"].fill(0)
        self._frames["move"][0] = NO_MOVE
        self.stones = []

    def push(self, point: int, side: int) -> None:
        advance(self.searcher, len(self.stones), point, side)
        self.stones.append((point, side))

    def pop(self) -> None:
        point, side = self.stones.pop()
        retreat(self.searcher, len(self.stones), point, side)

    def set_up(self, stones: Iterable[tuple[int, int]]) -> None:
        """Go to a position, keeping the stones that it begins with in common with the present one."""
        stones = list(stones)
        while self.stones != stones[: len(self.stones)]:
            self.pop()
        for stone in stones[len(self.stones) :]:
            self.push(*stone)

    def begin(self, *, forget: bool) -> None:
        """Begin to count nodes. With ``forget``, earlier searches leave no trace in the order of moves."""
        self._set(nodes=0, generation=self.table.generation, first_generation=self.table.first_generation)
        self._frames["killer"].fill(NO_MOVE)
        self._fields["history"][:] = 0 if forget else self._fields["history"] // 2

    @property
    def nodes(self) -> int:
        return int(self._fields["nodes"])

    @property
    def survivors(self) -> int:
        """How many moves the last call searched and did not find to lose."""
        return int(self._fields["survivors"])

    def limit(self, nodes: int, stop: NDArray[np.uint8] | None = None, halt: NDArray[np.uint8] | None = None) -> None:
        """End the calls that follow at a count of nodes, or when the first byte of either array is set."""
        self.node_limit = nodes
        self._signals = [_NEVER if signal is None else signal for signal in (stop, halt)]
        self._set(stop_address=address_of(self._signals[0]), halt_address=address_of(self._signals[1]))

    def points_making(self, side: int, tally: int) -> int:
        tallies = self._frames["tallies"][len(self.stones), POINTS * side : POINTS * side + self._points]
        return int.from_bytes(np.packbits(tallies >= tally, bitorder="little").tobytes(), "little")

    def fives(self, side: int) -> int:
        """The points at which a side would make five."""
        return self.points_making(side, MAKES_FIVE) if self._frames["top"][len(self.stones), side] >= MAKES_FIVE else 0

    def forbidden(self, side: int) -> int:
        if side != BLACK or not self._restricted:
            return 0
        suspects = members(self.points_making(BLACK, MAKES_TWO_THREES))
        return sum(1 << point for point in suspects if judge(self.searcher, point) == FOUL)

    def empty_points(self) -> int:
        return (1 << self._points) - 1 & ~self._set_of("taken")

    def _set_of(self, name: str) -> int:
        return int.from_bytes(self._frames[name][len(self.stones)].astype("<i8").tobytes(), "little")

    def sensible_moves(self, side: int) -> int:
        """The legal moves worth a search. A side that is lost still gets those that stand in the way."""
        allowed = ~self.forbidden(side)
        if urgent := self.fives(side) or self.fives(1 - side) & allowed:
            return urgent
        want_moves(self.searcher, len(self.stones), side)
        return (
            self._set_of("wanted") & allowed
            or self.points_making(1 - side, MAKES_TWO_FOURS) & allowed
            or self.empty_points() & allowed
        )

    def search(
        self, side: int, moves: int, first: int, window: tuple[int, int], depth: int, *, hunt_nodes: int = 0
    ) -> Found:
        """Search some legal moves, none of them a five, starting with ``first`` unless that is ``NO_MOVE``.

        With ``hunt_nodes``, spend at most so many on looking for a win by threes instead.
        """
        stones = len(self.stones)
        self._set(
            root=stones,
            root_moves=np.frombuffer(moves.to_bytes(8 * WORDS, "little"), "<i8"),
            root_move=first,
            survivors=0,
            attacker=side if hunt_nodes else NOBODY,
            node_limit=min(self.node_limit, self.nodes + (hunt_nodes or ENDLESS)),
            next_poll=0,
            abandoned=False,
        )
        score = search(self.searcher, stones, side, *window, PLY * depth, NO_MOVE)
        line = tuple(self._frames["line"][stones, : self._frames["line_length"][stones]].tolist())
        finished = not self._fields["abandoned"]
        return Found(score if finished else int(self._fields["root_score"]), line, finished)
