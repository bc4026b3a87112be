"""What two people settle between themselves: offers, aborting, and claiming a game that the other has left."""

from banmen.core.outcome import Outcome, Reason
from banmen.hall.refusals import ConflictError
from banmen.hall.steps import advance, before_last_choice, check_ply, check_unfinished, forfeit, own_seats
from banmen.hall.table import Offer, OfferKind, Opponent, Status, Table


def open_offers(table: Table, seat: int) -> list[OfferKind]:
    """The offers that this seat may make, or accept from the opponent."""
    if table.opponent is not Opponent.FRIEND or table.status is Status.WAITING:
        return []
    if table.status is Status.OVER:
        kinds = [OfferKind.REMATCH] if table.rematch is None and len(table.players) == 2 else []
    else:
        kinds = [OfferKind.DRAW] if table.under_way else []
        if not table.rated and table.kind.can_undo and _has_takeback(table, seat):
            kinds.append(OfferKind.TAKEBACK)
    return [kind for kind in kinds if Offer(kind, seat) not in table.offers] if table.offers else kinds


def _has_takeback(table: Table, seat: int) -> bool:
    if table.under_way and not table.kind.is_set_up(table.settings):
        return True  # from the usual start, neither side's first move is forced
    return Offer(OfferKind.TAKEBACK, 1 - seat) in table.offers or before_last_choice(table, [seat]) is not None


def offer(table: Table, player: str, kind: OfferKind, ply: int | None, now_ms: int, *, next_id: str) -> Table:
    """Make an offer, or accept it if the opponent has made it. An agreed rematch is to be played at `next_id`."""
    seat = own_seats(table, player)[0]
    if Offer(kind, seat) in table.offers or (kind is OfferKind.REMATCH and table.rematch is not None):
        return table
    if kind is not OfferKind.REMATCH:
        check_unfinished(table)
    if ply is not None:
        check_ply(table, ply)
    if kind not in open_offers(table, seat):
        raise ConflictError(f"A {kind} cannot be offered in this game now.", code="cannot-offer")
    if Offer(kind, 1 - seat) not in table.offers:
        return advance(table, now_ms, offers=(*table.offers, Offer(kind, seat)))
    if kind is OfferKind.DRAW:
        return advance(table, now_ms, verdict=Outcome(None, Reason.AGREED))
    if kind is OfferKind.TAKEBACK:
        return advance(table, now_ms, offers=(), game=before_last_choice(table, [1 - seat]))
    return advance(table, now_ms, offers=(), rematch=next_id)


def decline(table: Table, player: str, kind: OfferKind, now_ms: int) -> Table:
    """Turn down the opponent's offer, or withdraw one's own."""
    own_seats(table, player)
    offers = tuple(standing for standing in table.offers if standing.kind is not kind)
    return table if offers == table.offers else advance(table, now_ms, offers=offers)


def can_abort(table: Table) -> bool:
    return not table.under_way and table.opponent is Opponent.FRIEND and table.status is not Status.OVER


def abort(table: Table, player: str, now_ms: int) -> Table:
    """Call the game off, with no winner."""
    own_seats(table, player)
    check_unfinished(table)
    if not can_abort(table):
        raise ConflictError(
            "Only a game between two people can be aborted, before both have moved.", code="cannot-abort"
        )
    return advance(table, now_ms, verdict=Outcome(None, Reason.ABORTED))


def can_be_abandoned(table: Table) -> bool:
    return table.opponent is Opponent.FRIEND and table.status is Status.PLAYING and table.under_way


def claim(table: Table, player: str, claim_ms: int | None, now_ms: int) -> Table:
    """Win against an opponent who has left. `claim_ms` is when that is allowed, and None while they are here."""
    seat = own_seats(table, player)[0]
    check_unfinished(table)
    if not can_be_abandoned(table) or claim_ms is None or now_ms < claim_ms:
        raise ConflictError("Your opponent has not been away for long enough.", code="cannot-claim")
    return forfeit(table, 1 - seat, Reason.ABANDONED, now_ms)
