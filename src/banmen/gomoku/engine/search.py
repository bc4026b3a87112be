"""Alpha-beta, in which the network's opinion of a move decides how deeply it is searched.

Nothing is pruned while every move tried has lost, so a score beyond ``PROVEN`` rests on no estimate.

If ``Searcher.attacker`` names a side, this is the search for a win by threes (VCT): that side may only make
threats, and a position in which the other has nothing to answer scores 0.
"""

import numpy as np

from banmen.gomoku.engine.board import first_making, place, points_making, shift_lines
from banmen.gomoku.engine.corrections import correction, learn
from banmen.gomoku.engine.fouls import is_forbidden
from banmen.gomoku.engine.fours import can_make_two_fours, evident_win, win_by_fours
from banmen.gomoku.engine.moves import MERIT_SHIFT, credit, rank_moves, take_best, want_moves
from banmen.gomoku.engine.network import catch_up, evaluate, exchange
from banmen.gomoku.engine.polling import must_stop
from banmen.gomoku.engine.state import (
    INFINITY,
    LONGEST_LINE,
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_THREE,
    MERIT_UNIT,
    NO_MOVE,
    NOBODY,
    ODDS_UNIT,
    PLY,
    POINTS,
    PROVEN,
    WIN,
    WORDS,
    Frame,
    Searcher,
)
from banmen.gomoku.engine.table import (
    AT_LEAST,
    AT_MOST,
    bound_of,
    depth_of,
    expect,
    is_proof,
    move_of,
    probe,
    remember,
    score_of,
    settles,
)
from banmen.native.compiler import kernel
from banmen.native.simd import load, store

_FOURS_NODES = 120  # Longer wins by fours are left to the main search, which has the hash table.
_SINGULAR_DEPTH = 8 * PLY
_LOGS = np.rint(100 * np.log(np.arange(1, 513))).astype(np.int16)  # of 1 + the index, in hundredths


@kernel(inline=True)
def _list_moves(searcher: Searcher, stones: int, side: int) -> int:
    frame = searcher.frames[stones]
    if stones == searcher.root:
        store(frame.wanted, 0, load(searcher.root_moves, 0, WORDS))
    else:
        want_moves(searcher, stones, side)
    if side == searcher.attacker and frame.top[1 - side] < MAKES_FIVE:
        for word in range(searcher.words):
            frame.wanted[word] &= points_making(frame, side, MAKES_THREE, word)
    return rank_moves(searcher, stones, side)


@kernel(inline=True)
def _reduction(searcher: Searcher, depth: int, tried: int, shortfall: int) -> int:
    """How much less deeply to search a move that comes after others, and has less merit than the best."""
    tuning, deepness = searcher.tuning, _LOGS[max(depth, 0) // PLY]
    late = tuning.late_cut * _LOGS[tried] * deepness // 10_000
    return int(late + (100 * tuning.merit_cut + tuning.deep_merit_cut * deepness) * shortfall // (100 * MERIT_UNIT))


@kernel(inline=True)
def _cost(searcher: Searcher, tally: int, threatened: bool) -> int:
    """What a move with a tally takes off the depth."""
    tuning = searcher.tuning
    if threatened:
        return tuning.defence_cost
    return tuning.four_cost if tally >= MAKES_FOUR else tuning.three_cost if tally else PLY


@kernel(inline=True)
def _extend_line(frame: Frame, move: int, after: Frame) -> None:
    frame.line[0] = move
    store(frame.line, 1, load(after.line, 0, LONGEST_LINE))
    frame.line_length = min(after.line_length + 1, LONGEST_LINE)


@kernel
def search(searcher: Searcher, stones: int, side: int, alpha: int, beta: int, depth: int, skipped: int) -> int:
    """Score the position with so many stones for the side to move, leaving out the move ``skipped``.

    The result means nothing if ``Searcher.abandoned`` is set.
    """
    frame, after, tuning = searcher.frames[stones], searcher.frames[stones + 1], searcher.tuning
    root, principal, hunting = stones == searcher.root, beta - alpha > 1, searcher.attacker != NOBODY
    frame.line_length = 0
    if must_stop(searcher):
        return 0

    # 1. What is known without a search.
    key = frame.key ^ side ^ 2 * (searcher.attacker + 1)
    entry = 0
    if not root:
        end = evident_win(searcher, frame, stones, side)
        if end or stones == searcher.points:
            return WIN - end if end else 0
        if alpha >= WIN - stones - 3:
            return alpha
        if skipped == NO_MOVE:
            entry = probe(searcher, key)
            if settles(entry, alpha, beta, depth):
                return score_of(entry)
    first = searcher.root_move if root else move_of(entry)
    forced = frame.top[1 - side] >= MAKES_FIVE and not root
    threatened = can_make_two_fours(searcher, frame, 1 - side)
    if hunting and side != searcher.attacker and not threatened:
        return 0
    if skipped == NO_MOVE:
        catch_up(searcher, stones)

    # 2. The estimate, and a win by fours. They end the search at its horizon, or if they lie far from the window.
    best = -INFINITY if root else stones + 4 - WIN  # what a side that cannot answer a three is left with
    cut = -tuning.principal_relief * principal - tuning.defence_relief * threatened  # added to each reduction
    corrected = INFINITY
    if forced:
        first = first_making(searcher, frame, 1 - side, MAKES_FIVE)
        best = stones + 2 - WIN
    elif skipped == NO_MOVE:
        estimate = corrected = evaluate(searcher, frame, side) + correction(searcher, stones, side)
        if hunting:
            estimate = 0
        elif bound_of(entry) & (AT_LEAST if score_of(entry) > estimate else AT_MOST) and abs(score_of(entry)) < PROVEN:
            estimate = score_of(entry)
        prunable = not (principal or root or hunting) and abs(beta) < PROVEN
        margin = tuning.futility_base + tuning.futility_step * depth // PLY + tuning.futility_threatened * threatened
        if (depth <= 0 and estimate >= beta) or (prunable and estimate - margin >= beta):
            return estimate - (estimate - beta) * tuning.futility_caution // 100 * prunable
        if entry == 0 and not root and frame.top[side] >= MAKES_FOUR:
            searcher.fours_until = searcher.nodes + _FOURS_NODES
            end = win_by_fours(searcher, stones, side, int(NO_MOVE))
            if end:
                remember(searcher, key, WIN - end, AT_LEAST, NO_MOVE, 0)
                return WIN - end
            remember(searcher, key, -WIN, AT_LEAST, NO_MOVE, 0)  # This says only that the fours were tried.
        if depth <= 0 or (prunable and estimate + tuning.razor_base + tuning.razor_step * depth // PLY <= alpha):
            return estimate
        if prunable:
            cut += tuning.deficit_cut * max(0, alpha - estimate) // ODDS_UNIT
        if first == NO_MOVE and depth >= 3 * PLY and not root:
            depth -= tuning.unguided_cut
    if side == searcher.attacker:
        best = 0

    # 3. A remembered move that is far better than the others costs little depth.
    singular = False
    trusted = bound_of(entry) & AT_LEAST and depth_of(entry) >= depth - 3 * PLY and abs(score_of(entry)) < PROVEN
    if depth >= _SINGULAR_DEPTH and trusted and first != NO_MOVE and not (forced or hunting):
        bar = score_of(entry) - tuning.singular_margin * depth // PLY
        singular = search(searcher, stones, side, bar - 1, bar, depth // 2, first) < bar
        if not singular and bar >= beta:
            return bar

    # 4. The moves. The remembered one often settles the matter before the rest are listed.
    exchange(searcher, frame)
    floor, chosen, count, tried, greatest = alpha, NO_MOVE, -1, 0, 0
    pending = first != NO_MOVE
    while alpha < beta and not searcher.abandoned:
        move, shortfall = first, 0
        if not pending:
            if count < 0 and not forced:
                count = _list_moves(searcher, stones, side)
            ranked = 0 if forced else take_best(frame, count)
            if ranked == 0:
                break
            greatest = max(greatest, ranked >> MERIT_SHIFT)
            move, shortfall = ranked & 511, greatest - (ranked >> MERIT_SHIFT)
            if (move == first) | (move == skipped):
                continue
        pending = False
        if is_forbidden(searcher, frame, move, side):
            continue

        if forced:
            full = depth - tuning.block_cost
        elif singular and tried == 0:
            full = depth - tuning.singular_cost
        else:
            full = depth - _cost(searcher, frame.tallies[POINTS * side + move], threatened)
        reduced = full - max(0, _reduction(searcher, depth, tried, shortfall) + cut) if tried else full
        if tried and reduced < -tuning.pruning_slack and best > -PROVEN and not root:
            break

        # A move after the first has to show that it is better: at less depth, then in full, then by how much.
        expect(searcher, frame.key ^ searcher.keys[POINTS * side + move])
        place(searcher, stones, move, side)
        ceiling = alpha + 1 if tried else beta
        while True:
            score = -search(searcher, stones + 1, 1 - side, -ceiling, -alpha, reduced, int(NO_MOVE))
            if score > alpha and max(reduced, 0) < full:
                reduced = full
            elif alpha < score < beta and ceiling < beta:
                ceiling = beta
            else:
                break
        shift_lines(searcher, move, side, -1)
        if searcher.abandoned:
            break

        tried += 1
        best = max(best, score)
        if root:
            searcher.survivors += score > -PROVEN
        if score > alpha:
            alpha, chosen = score, move
            if principal or root:
                _extend_line(frame, move, after)
            if root:
                searcher.root_score = score
        if not (forced or threatened or hunting):
            credit(searcher, side, move, min(depth, 10 * PLY) // 2 if score >= beta else -min(depth, 10 * PLY) // 8)
    exchange(searcher, frame)
    if searcher.abandoned:
        return 0

    # 5. Keep the result.
    if tried == 0 and not threatened and skipped == NO_MOVE:
        best = 0  # Only forbidden or distant points are left.
    if best >= beta and not forced:
        searcher.replies[POINTS * side + frame.move] = chosen
        frame.killer = frame.killer if threatened else chosen
    if corrected != INFINITY and not hunting and (best > floor if best > corrected else best < beta):
        learn(searcher, frame, best - corrected, depth)
    if skipped == NO_MOVE and not root:
        bound = AT_LEAST * (best > floor) + AT_MOST * (best < beta)
        remember(searcher, key, best, bound, chosen, depth)
        if hunting and is_proof(best, bound):
            remember(searcher, frame.key ^ side, best, bound, chosen, depth)
    return best
