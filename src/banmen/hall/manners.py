"""What two people settle between themselves: offers, aborting, and claiming a game that the other has left."""

from banmen.core.outcome import Outcome, Reason
from banmen.hall.refusals import ConflictError
from banmen.hall.steps import advance, before_last_choice, check_ply, check_unfinished, forfeit, own_seats
from banmen.hall.table import Offer, OfferKind, Opponent, Status, Table


def can_offer(table: Table, seat: int, kind: OfferKind) -> bool:
    """Whether this seat may make the offer, or accept the opponent's."""
    if table.opponent is not Opponent.FRIEND or Offer(kind, seat) in table.offers:
        return False
    if kind is OfferKind.REMATCH:
        return table.status is Status.OVER and table.rematch is None and len(table.players) == 2
    if table.status is not Status.PLAYING:
        return False
    if kind is OfferKind.DRAW:
        return table.under_way
    if table.rated or not table.kind.can_undo:
        return False
    from_the_usual_start = table.under_way and not table.kind.is_set_up(
        table.settings
    )  # there, neither side's first move is forced
    return (
        from_the_usual_start or Offer(kind, 1 - seat) in table.offers or before_last_choice(table, [seat]) is not None
    )


def offer(table: Table, player: str, kind: OfferKind, ply: int | None, now_ms: int, *, next_id: str) -> Table:
    """Make an offer, or accept it if the opponent has made it. An agreed rematch is to be played at `next_id`."""
    seat = own_seats(table, player)[0]
    if Offer(kind, seat) in table.offers or (kind is OfferKind.REMATCH and table.rematch is not None):
        return table
    if kind is not OfferKind.REMATCH:
        check_unfinished(table)
    if ply is not None:
        check_ply(table, ply)
    if not can_offer(table, seat, kind):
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
    return table.opponent is Opponent.FRIEND and table.status is not Status.OVER and not table.under_way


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
