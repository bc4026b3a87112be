"""What one searching thread knows, as the structs that kernels pass to each other.

A point is ``size * row + column``, from the top left. A side is 0 for Black and 1 for White. A set of points is
``WORDS`` words of bits.
"""

from ctypes import c_int16, c_int32, c_int64, c_uint8, c_uint16
from typing import Annotated

from banmen.native.structs import Array, Struct

BLACK, WHITE = 0, 1
NOBODY = -1

MOST_POINTS = 400
POINTS = 448
"""Room for every point, in whole vectors."""
NO_MOVE = POINTS - 1
WORDS = 8

WIN = 30_000
"""A won position scores this, less the number of stones on the board once the five is made."""
PROVEN = WIN - 2 * MOST_POINTS
INFINITY = WIN + 1
ODDS_UNIT = 200
"""An estimate is this many times the logarithm of the odds of winning."""
PLY = 100
"""What an ordinary move takes off a search's depth."""
MERIT_UNIT = 64
"""A move's merit is this many times the logarithm of its chance of being best, plus a constant."""

LANES = 64
"""The numbers that the network keeps for a point: half as Black sees it, and half as White does."""
HIDDEN = 32

SPAN = 16
"""The slots of a line that one vector holds. The point in question has number ``MIDDLE`` among them."""
MIDDLE = 5
TAKEN = -(1 << 24)
"""Added to the slots of a stone, and held by those beyond the edge, so only empty points are not negative."""
SLOTS = 2304

SPOT_STRIDE = 40
"""``SPOT_STRIDE * row + column`` is a point's spot. The difference of two spots tells how the points lie."""
SAME_SPOT = 19 * SPOT_STRIDE + 19
OFFSETS = 2 * SAME_SPOT + 1

# A point's *tally* for a colour is the sum of these over its four lines, so a greater tally is a greater threat.
MAKES_THREE, MAKES_FOUR, MAKES_TWO_FOURS, MAKES_FIVE = 1, 5, 10, 48
MAKES_TWO_THREES = 2 * MAKES_THREE
MAKES_FOUR_THREE = MAKES_FOUR + MAKES_THREE

PLAIN, FOUL, WINNING = 0, 1, 2
"""What a black stone is in Renju."""

BUCKET_WORDS = 8
GENERATIONS = 1 << 14

NUMBER_BITS = 22
NEVER = (1 << NUMBER_BITS) - 1
SUCCEEDS, FAILS = NEVER, NEVER << NUMBER_BITS
"""The numbers of a position that the prover has settled, for the side to move; see ``number_table``."""
THREAT_FOURS = 4
"""To the prover, a move is a threat if its side could then win by at most so many fours."""
CHAIN_FOURS, CHAIN_NODES = 12, 100
"""The bounds of its look for a win by fours alone in each position."""

TRAITS, TRAIT_BITS = 6, 13
"""How many traits of a position ``corrections`` looks at, and the bits into which each is hashed."""

LONGEST_LINE = 48
_MOST_CHANGES = 40  # five points each way on four lines


class Tuning(Struct):
    """The search's constants, which ``tuning.DEFAULTS`` explains."""

    block_cost: int
    defence_cost: int
    four_cost: int
    three_cost: int
    merit_cut: int
    deep_merit_cut: int
    deficit_cut: int
    defence_relief: int
    late_cut: int
    principal_relief: int
    unguided_cut: int
    pruning_slack: int
    futility_base: int
    futility_step: int
    futility_threatened: int
    futility_caution: int
    razor_base: int
    razor_step: int
    singular_margin: int
    singular_cost: int
    killer_merit: int
    history_merit: int
    reply_merit: int
    correction_share: int
    correction_rate: int


class Frame(Struct):
    """The position on the current path that has a given number of stones."""

    tallies: Annotated[Array, c_uint8, 2 * POINTS]  # by side and point; see ``shapes``
    taken: Annotated[Array, c_int64, WORDS]
    nearby: Annotated[Array, c_int64, WORDS]  # the points near a stone
    total: Annotated[Array, c_int16, LANES]  # the network's sum over the empty points
    hidden: Annotated[Array, c_int16, HIDDEN]
    wanted: Annotated[Array, c_int64, WORDS]  # the moves to search
    spare: Annotated[Array, c_int16, _MOST_CHANGES * LANES]  # see ``network.exchange``
    ranked: Annotated[Array, c_int32, POINTS]  # see ``moves.rank_moves``
    changes: Annotated[Array, c_int64, _MOST_CHANGES]  # new row << 32 | old row << 16 | point
    top: Annotated[Array, c_int64, 2]  # each side's greatest tally
    change_count: int
    move: int  # the one that led here
    key: int
    killer: int  # the move that last refuted a sibling
    line_length: int
    line: Annotated[Array, c_int16, LONGEST_LINE + 8]  # the best play from here; the rest fills a cache line
    traits: Annotated[Array, c_int64, TRAITS + 2]  # places in ``Searcher.errors``; likewise


class Searcher(Struct):
    """One thread's state. Addresses point into arrays that its ``SearchBoard`` keeps alive."""

    frames: Annotated[Array, Frame, MOST_POINTS + 2]
    sums: Annotated[Array, c_int16, POINTS * LANES]  # for each empty point, the sum of its four rows' vectors
    lines: Annotated[Array, c_int32, SLOTS]  # each line of the board in turn, with a slot for each of its points
    history: Annotated[Array, c_int16, 2 * POINTS]  # by side and point: how well the move has done
    replies: Annotated[Array, c_int16, 2 * POINTS]  # by side and the other's move: what last refuted that
    errors: Annotated[Array, c_int16, 2 * TRAITS << TRAIT_BITS]  # see ``corrections``

    # Fixed for a board and a rule; see ``geometry``.
    additions: Annotated[Array, c_int32, 2 * SPAN]
    around: Annotated[Array, c_int64, POINTS * WORDS]
    in_reach: Annotated[Array, c_int64, POINTS * WORDS]
    keys: Annotated[Array, c_int64, 2 * POINTS]
    starts: Annotated[Array, c_uint16, 4 * POINTS]
    spots: Annotated[Array, c_int16, POINTS]
    steps: Annotated[Array, c_int64, 4]
    neighbours: int
    points: int
    words: int
    restricted: int  # the side that has forbidden points, or NOBODY

    entries_address: int
    shapes_address: int
    vectors_address: int
    heads_address: int
    biases_address: int
    offsets_address: int

    table_address: int
    table_mask: int
    generation: int  # counts searches
    first_generation: int  # Entries from before it count as empty, which forgets them at no cost.

    tuning: Tuning
    root: int  # its number of stones
    root_moves: Annotated[Array, c_int64, WORDS]
    root_move: int  # the one to try first
    root_score: int  # that of the root's line, also when the search is abandoned
    survivors: int  # how many of the root's moves were searched and not found to lose
    attacker: int  # the side that may only make threats, or NOBODY

    # The prover's; see ``chains`` and ``proof_numbers``.
    chain: Annotated[Array, c_int16, POINTS]  # by the number of stones
    near_fours: Annotated[Array, c_int64, WORDS]  # the points in reach of a four that the last search for a chain saw
    numbers_address: int
    numbers_mask: int
    branches_address: int
    thorough: bool  # whether to try every move, and not only the likely ones

    stop_address: int  # the caller's byte
    halt_address: int  # the pool's byte
    nodes: int
    node_limit: int
    next_poll: int
    fours_until: int  # the count of nodes at which a search by fours gives up
    abandoned: bool
