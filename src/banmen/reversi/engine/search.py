"""Principal-variation search, from the root down to the evaluation or the endgame solver.

A search whose depth equals the empties reaches the end of the game; a pass uses up no depth.
Such a search has only even numbers of discs for its scores and windows.
"""

from banmen.native.bits import drop_lowest, lowest_index, popcount
from banmen.native.compiler import kernel
from banmen.native.simd import load, store
from banmen.reversi.engine.board import CORNERS, final_margin, flips, legal_moves
from banmen.reversi.engine.endgame import odd_quadrants, solve, stability_bound
from banmen.reversi.engine.evaluation import advance_features, evaluate, features_of, pass_features
from banmen.reversi.engine.ordering import take_best
from banmen.reversi.engine.probcut import PROBE_DEPTHS, SOLVER_EMPTIES
from banmen.reversi.engine.sharing import claim, is_claimed, poll
from banmen.reversi.engine.state import DISC, INFINITY, NEVER, NO_MOVE, Searcher
from banmen.reversi.engine.table import answer, best_move, bucket_of, key_of, probe, remember

_PUT_OFF = 1 << 28  # Taken from the rank of a move that another thread is searching.

# The least depths at which these repay their cost: short of the end, and in a search that reaches it.
_SHARED_DEPTH = (5, SOLVER_EMPTIES + 2)
_LOOK_UP_DEPTH = (6, SOLVER_EMPTIES + 2)

# What a move's rank loses for each reply. Near the end a quick refutation is worth more than the best one.
_REPLY_COST = (DISC // 4, 3 * DISC)
_CORNER_COST = (DISC // 4, 3 * DISC // 2)  # and for each reply in a corner, besides
_AMPLE_LEAD = 4 * DISC  # For the same reason, a lead of more than this then counts for little.
_LOOK_WINDOW = 8 * DISC  # A look need not tell apart moves this far outside the window.


@kernel
def _search_one_ply(searcher: Searcher, mover: int, opponent: int, moves: int, beta: int, empties: int) -> int:
    """Return the best evaluation after one of the moves, or the first that reaches ``beta``."""
    frame, child = searcher.frames[empties], searcher.frames[empties - 1]
    best = -INFINITY
    while moves:
        square = lowest_index(moves & frame.killer or moves & CORNERS or moves) & 63
        moves ^= 1 << square
        flipped = flips(mover, opponent, square)
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        advance_features(frame, child, square, flipped)
        score = -evaluate(searcher, others, own, legal_moves(others, own), empties - 1)
        if score >= beta:
            frame.killer = 1 << square
            return score
        best = max(best, score)
    return best


@kernel(inline=True)
def _risks_wipe_out(mover: int, opponent: int) -> bool:
    """Return whether a side has so few discs that it may lose them all, which the evaluation does not foresee."""
    return popcount(mover) <= 4 or popcount(opponent) <= 5


@kernel(inline=True)
def _ranking_depth(depth: int, solving: bool, principal: bool) -> int:
    """Return how deep to look at each move in order to rank it."""
    if solving:
        return max(0, (depth - 18 + 5 * principal) // 3)
    return max(0, (depth - 10 + 4 * principal) // 4)


@kernel(inline=True)
def _rank(merit: int, middle: int, replies: int, solving: bool) -> int:
    """Return how soon to try a move, given what a look at it found and the middle of the window."""
    if solving:
        merit -= 5 * max(0, merit - middle - _AMPLE_LEAD) // 8
    corners = popcount(replies & CORNERS)
    return merit - _REPLY_COST[int(solving)] * popcount(replies) - _CORNER_COST[int(solving)] * corners


@kernel(inline=True)
def _known_refutation(
    searcher: Searcher, mover: int, opponent: int, moves: int, beta: int, draft: int, empties: int
) -> tuple[int, int]:
    """Look the moves up in the table. Return the score and square of one that reaches ``beta``, or ``NO_MOVE``."""
    frame = searcher.frames[empties]
    rest = moves
    while rest:  # Ask for all the buckets first, so that they arrive from memory together.
        square = lowest_index(rest) & 63
        rest = drop_lowest(rest)
        flipped = flips(mover, opponent, square)
        frame.flipped[square] = flipped
        frame.buckets[square] = bucket_of(searcher, opponent ^ flipped, mover | flipped | 1 << square)
    while moves:
        square = lowest_index(moves) & 63
        moves = drop_lowest(moves)
        flipped = frame.flipped[square]
        entry = probe(searcher, frame.buckets[square], key_of(opponent ^ flipped, mover | flipped | 1 << square))
        score = -answer(entry, -beta, INFINITY, draft)
        if score >= beta:
            return score, square
    return -INFINITY, NO_MOVE


@kernel
def _search(searcher: Searcher, mover: int, opponent: int, moves: int, alpha: int, beta: int, depth: int) -> int:
    """Return the mover's score if it lies between ``alpha`` and ``beta``, and otherwise a bound.

    The features must be in the position's frame. The result means nothing once ``unwind`` is set. The steps
    that recurse cannot be functions of their own, as two kernels may not call each other.
    """
    empties = popcount(~(mover | opponent))
    frame = searcher.frames[empties]
    solving = depth == empties
    grain = 2 * DISC if solving else 1
    principal = beta - alpha > grain
    middle = alpha + grain // 2
    frame.line[0] = NO_MOVE

    # 1. Passes, ends and leaves.
    if not moves:
        replies = legal_moves(opponent, mover)
        if not replies:
            return DISC * final_margin(mover, opponent)
        pass_features(frame)
        score = -_search(searcher, opponent, mover, replies, -beta, -alpha, depth)
        pass_features(frame)
        return score
    if depth == 0:
        return evaluate(searcher, mover, opponent, moves, empties)
    if searcher.nodes >= searcher.next_poll:
        poll(searcher, empties)
        if searcher.unwind:
            return 0
    searcher.nodes += 1
    if solving and not principal and 5 <= empties <= SOLVER_EMPTIES:
        odd = odd_quadrants(~(mover | opponent))
        return DISC * solve(searcher, mover, opponent, moves, alpha // DISC, empties, odd)
    if depth == 1 and not principal and not solving:
        return _search_one_ply(searcher, mover, opponent, moves, beta, empties)

    # 2. What is known already. The principal line is always searched, so that it can be shown whole.
    bucket, key = bucket_of(searcher, mover, opponent), key_of(mover, opponent)
    if solving and not principal:
        score = DISC * stability_bound(mover, opponent, alpha // DISC, empties)
        if score <= alpha:
            return score
    draft = searcher.solving_draft if solving else depth
    entry = probe(searcher, bucket, key)
    score = answer(entry, alpha, beta, draft)
    if score != INFINITY and not principal:
        return score

    # 3. Multi-ProbCut: trust the evaluation, or a shallow search, if it is far outside the window.
    margin = searcher.margins[empties, depth, 1]
    if margin < NEVER and not principal and not _risks_wipe_out(mover, opponent):
        lead = evaluate(searcher, mover, opponent, moves, empties) - middle
        if abs(lead) > searcher.margins[empties, depth, 0]:
            return beta if lead > 0 else alpha
        bound = middle + margin if lead > 0 else middle - margin
        if PROBE_DEPTHS[depth] and abs(bound) < 63 * DISC and 3 * abs(lead) >= margin:
            score = _search(searcher, mover, opponent, moves, bound, bound + 1, PROBE_DEPTHS[depth])
            if searcher.unwind:
                return 0
            if (score > bound) == (lead > 0):
                return beta if lead > 0 else alpha

    # 4. The table's move comes first, and often spares ranking the others.
    child = searcher.frames[empties - 1]
    child_draft = draft if solving else depth - 1
    at_root = empties == searcher.root_empties
    move = searcher.root_move if at_root else best_move(entry)
    count = 0
    if move != NO_MOVE and moves >> move & 1:
        frame.ranked[0] = move
        frame.flipped[move] = flips(mover, opponent, move)
        moves ^= 1 << move
        count = 1

    floor = alpha
    best = -INFINITY
    first = True
    while best < beta and (count or moves):
        # 5. The table may know that one of the other moves is good enough.
        if not count and not principal and depth >= _LOOK_UP_DEPTH[int(solving)]:
            score, square = _known_refutation(searcher, mover, opponent, moves, beta, child_draft, empties)
            if square != NO_MOVE:
                best, move = score, square
                break

        # 6. Rank them by a look at each, and by the replies that it leaves. The look may settle a move, as in 3.
        if not count:
            look = _ranking_depth(depth, solving, principal)
            margin = NEVER if principal else searcher.margins[empties - 1, depth - 1, 0]
            ample = max(-INFINITY, -beta - _LOOK_WINDOW)
            hopeless = min(INFINITY, _LOOK_WINDOW - floor)
            while moves and best < beta:
                square = lowest_index(moves & frame.killer or moves) & 63
                moves ^= 1 << square
                flipped = flips(mover, opponent, square)
                others, own = opponent ^ flipped, mover | flipped | 1 << square
                replies = legal_moves(others, own)
                advance_features(frame, child, square, flipped)
                merit = -evaluate(searcher, others, own, replies, empties - 1)
                if replies and abs(merit - middle) > margin and not _risks_wipe_out(others, own):
                    score = beta if merit > middle else alpha
                    if score > best:
                        best, move = score, square
                    continue
                if look == 1 and replies:
                    merit = -_search_one_ply(searcher, others, own, replies, hopeless, empties - 1)
                elif look > 1:
                    merit = -_search(searcher, others, own, replies, ample, hopeless, look)
                    if searcher.unwind:
                        return 0
                frame.flipped[square] = flipped
                frame.ranked[count] = 64 * _rank(merit, middle, replies, solving) + square
                count += 1
            continue

        # 7. Take the next move, but put off one that another thread is searching.
        rank = take_best(frame, count)
        square = rank & 63
        flipped = frame.flipped[square]
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        shared = searcher.threads > 1 and depth >= _SHARED_DEPTH[int(solving)]
        if shared and not first and rank > -_PUT_OFF // 2 and is_claimed(searcher, empties - 1, key_of(others, own)):
            frame.ranked[count - 1] = rank - _PUT_OFF
            continue
        count -= 1
        if depth > (SOLVER_EMPTIES + 1 if solving else 2):
            child.bucket = bucket_of(searcher, others, own)
        replies = legal_moves(others, own)
        advance_features(frame, child, square, flipped)

        # 8. Ask only whether it beats the best so far; if it does, or if it is the first, by how much.
        leader = searcher.root_move
        score = floor
        if not (principal and first):
            if shared:
                child.alpha, child.beta, child.draft = -floor - grain, -floor, child_draft
                claim(searcher, empties - 1, key_of(others, own))
            score = -_search(searcher, others, own, replies, -floor - grain, -floor, depth - 1)
            if shared:
                claim(searcher, empties - 1, 0)
                if searcher.unwind == empties - 1:
                    score, searcher.unwind = -searcher.settled, 0
            if at_root and score > floor and not searcher.unwind:
                searcher.root_move = square
        if principal and (first or floor < score < beta) and not searcher.unwind:
            score = -_search(searcher, others, own, replies, -beta, -floor, depth - 1)
        if searcher.unwind:
            return 0
        first = False

        # 9. Keep the best, with its line.
        if at_root:
            searcher.root_move = square if score > floor else leader
        if score > best:
            best, move = score, square
            if principal and score > floor:
                floor = score
                frame.line[0] = square
                store(frame.line, 1, load(child.line, 0, 64))

    if best >= beta:
        frame.killer = 1 << move
    if not at_root or searcher.root_moves == legal_moves(mover, opponent):
        remember(searcher, bucket, key, alpha, beta, best, move, draft, depth)
    return best


@kernel
def search_root(searcher: Searcher, mover: int, opponent: int, moves: int, alpha: int, beta: int, depth: int) -> int:
    """Search some of a position's legal moves, ``root_move`` first, with a window that is not minimal."""
    searcher.root_empties = popcount(~(mover | opponent))
    searcher.root_moves = moves
    searcher.unwind = 0
    searcher.next_poll = 0
    store(searcher.frames[searcher.root_empties].features, 0, features_of(mover, opponent))
    return _search(searcher, mover, opponent, moves, alpha, beta, depth)
