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
from banmen.reversi.engine.probcut import NEVER, PROBE_DEPTHS
from banmen.reversi.engine.sharing import claim, is_claimed, poll
from banmen.reversi.engine.state import DISC, INFINITY, NO_MOVE, Searcher
from banmen.reversi.engine.table import answer, best_move, bucket_of, key_of, probe, remember

_PUT_OFF = 1 << 28  # Taken from the rank of a move that another thread is searching.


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
        searcher.nodes += 1
        score = -evaluate(searcher, others, own, legal_moves(others, own), empties - 1)
        if score >= beta:
            frame.killer = 1 << square
            return score
        best = max(best, score)
    return best


@kernel(inline=True)
def _ranking_depth(searcher: Searcher, depth: int, empties: int, principal: bool) -> int:
    """Return how deep to look at each move in order to rank it."""
    if depth == empties:
        return max(0, (depth - searcher.tune[11] + searcher.tune[13] * principal) // searcher.tune[12])
    return max(0, (depth - searcher.tune[14] + searcher.tune[13] * principal) // 4)


@kernel(inline=True)
def _refuted_by_table(
    searcher: Searcher, mover: int, opponent: int, moves: int, beta: int, draft: int, empties: int
) -> int:
    """Look the moves up. Return ``64 * score + square`` for one known to reach ``beta``, or a lower score."""
    frame = searcher.frames[empties]
    rest = moves
    while rest:
        square = lowest_index(rest) & 63
        rest = drop_lowest(rest)
        flipped = flips(mover, opponent, square)
        frame.flipped[square] = flipped
        frame.replies[square] = bucket_of(searcher, opponent ^ flipped, mover | flipped | 1 << square)
    while moves:
        square = lowest_index(moves) & 63
        moves = drop_lowest(moves)
        flipped = frame.flipped[square]
        entry = probe(searcher, frame.replies[square], key_of(opponent ^ flipped, mover | flipped | 1 << square))
        score = -answer(entry, -beta, INFINITY, draft)
        if score >= beta:
            return 64 * score + square
    return -64 * INFINITY


@kernel
def _search(searcher: Searcher, mover: int, opponent: int, moves: int, alpha: int, beta: int, depth: int) -> int:
    """Return the mover's score if it lies between ``alpha`` and ``beta``, and otherwise a bound.

    The features must be in the position's frame. The result means nothing once ``unwind`` is set.
    """
    empties = popcount(~(mover | opponent))
    frame = searcher.frames[empties]
    solving = depth == empties
    grain = 2 * DISC if solving else 1
    principal = beta - alpha > grain
    frame.line[0] = NO_MOVE
    searcher.nodes += 1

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
    if solving and not principal and 5 <= empties <= searcher.tune[7]:
        return DISC * solve(
            searcher, mover, opponent, moves, alpha // DISC, empties, odd_quadrants(~(mover | opponent))
        )
    if depth == 1 and not principal and not solving:
        return _search_one_ply(searcher, mover, opponent, moves, beta, empties)

    # 2. What is known already. The principal line is always searched, so that it can be shown whole.
    bucket, key = bucket_of(searcher, mover, opponent), key_of(mover, opponent)
    if solving and not principal and alpha >= DISC * (searcher.tune[0] + 2 * empties):
        score = DISC * stability_bound(mover, opponent, alpha // DISC)
        if score <= alpha:
            return score
    draft = searcher.solving_draft if solving else depth
    entry = probe(searcher, bucket, key)
    score = answer(entry, alpha, beta, draft)
    if score != INFINITY and not principal:
        return score

    # 3. Multi-ProbCut: trust the evaluation, or a shallow search, if it is far outside the window.
    margin = searcher.margins[empties, depth, 1]
    if margin < NEVER and not principal and depth < empties + (empties > 10):
        lead = evaluate(searcher, mover, opponent, moves, empties) - (alpha + grain // 2)
        side = 1 if lead > 0 else -1
        if side * lead > searcher.margins[empties, depth, 0]:
            return beta if lead > 0 else alpha
        bound = alpha + grain // 2 + side * margin
        if PROBE_DEPTHS[depth] and abs(bound) < 64 * DISC and side * lead * 8 >= searcher.tune[15] * margin:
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
    while best < beta and (count or moves):
        # 5. Rank the other moves by a look at each, unless the table knows one that is good enough.
        if not count:
            if depth >= searcher.tune[16] and not principal:
                found = _refuted_by_table(searcher, mover, opponent, moves, beta, child_draft, empties)
                if found >> 6 >= beta:
                    best, move = found >> 6, found & 63
                    break
            look = min(_ranking_depth(searcher, depth, empties, principal), depth - 1)
            reply_cost = searcher.tune[8] + searcher.tune[17] * empties if solving else searcher.tune[9]
            while moves:
                square = lowest_index(moves) & 63
                moves = drop_lowest(moves)
                flipped = flips(mover, opponent, square)
                others, own = opponent ^ flipped, mover | flipped | 1 << square
                replies = legal_moves(others, own)
                advance_features(frame, child, square, flipped)
                hopeless = min(INFINITY, searcher.tune[10] * DISC - floor)
                if look and replies and empties > 2:
                    if look == 1:
                        merit = -_search_one_ply(searcher, others, own, replies, hopeless, empties - 1)
                    else:
                        merit = -_search(
                            searcher,
                            others,
                            own,
                            replies,
                            max(-INFINITY, -beta - searcher.tune[18] * DISC),
                            hopeless,
                            look,
                        )
                        if searcher.unwind:
                            return 0
                else:
                    searcher.nodes += 1
                    merit = -evaluate(searcher, others, own, replies, empties - 1)
                merit -= reply_cost * (popcount(replies) + popcount(replies & CORNERS))
                frame.flipped[square] = flipped
                frame.ranked[count] = 64 * merit + square
                count += 1

        # 6. Take the next move, but put off one that another thread is searching.
        rank = take_best(frame, count)
        square = rank & 63
        flipped = frame.flipped[square]
        others, own = opponent ^ flipped, mover | flipped | 1 << square
        first = best == -INFINITY
        shared = searcher.threads > 1 and depth >= (searcher.tune[19] if solving else 5)
        if shared and not first and rank > -_PUT_OFF // 2 and is_claimed(searcher, empties - 1, key_of(others, own)):
            frame.ranked[count - 1] = rank - _PUT_OFF
            continue
        count -= 1
        child.bucket = bucket_of(searcher, others, own)
        replies = legal_moves(others, own)
        advance_features(frame, child, square, flipped)

        # 7. Ask only whether it beats the best so far; if it does, or if it is the first, by how much.
        score = floor + grain
        leader = searcher.root_move
        if not (principal and first):
            if shared:
                child.alpha, child.beta, child.draft = -floor - grain, -floor, child_draft
                claim(searcher, empties - 1, key_of(others, own))
            score = -_search(searcher, others, own, replies, -floor - grain, -floor, depth - 1)
            if shared:
                claim(searcher, empties - 1, 0)
                if searcher.unwind == empties - 1:
                    score, searcher.unwind = -searcher.settled, 0
                    advance_features(frame, child, square, flipped)
            if at_root and score > floor and not searcher.unwind:
                searcher.root_move = square
        if principal and (first or floor < score < beta) and not searcher.unwind:
            score = -_search(searcher, others, own, replies, -beta, -floor, depth - 1)
        if searcher.unwind:
            return 0
        if at_root and score <= floor:
            searcher.root_move = leader

        if score > best:
            best, move = score, square
            if principal and score > floor:
                floor = score
                frame.line[0] = square
                store(frame.line, 1, load(child.line, 0, 63))
                if at_root:
                    searcher.root_move = square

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
