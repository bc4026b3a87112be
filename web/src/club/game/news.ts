/** What a view, or the step between two, says about offers. */
import type { OfferKind, View } from '@/api/types'

/** Null too for a watcher, to whom offers are nothing. */
export function whoOffers({ offers, seats }: View, kind: OfferKind): 'you' | 'opponent' | null {
  const offer = offers.find((standing) => standing.kind === kind)
  if (!offer || !seats.length) return null
  return seats.includes(offer.seat) ? 'you' : 'opponent'
}

/** Whether the visitor's offer has gone without being accepted. Playing on declines one too. */
export function wasDeclined(now: View, before: View, kind: OfferKind): boolean {
  if (whoOffers(before, kind) !== 'you' || whoOffers(now, kind)) return false
  if (kind === 'rematch') return !now.rematch
  if (now.outcome || now.ply < before.ply) return false
  // One's own move withdraws one's request for a take-back.
  const movedOn = now.ply > before.ply && before.seats.some((seat) => before.to_act.includes(seat))
  return !(kind === 'takeback' && movedOn)
}
