import { expect, test } from 'vitest'
import { sampleView } from '@/api/sample'
import type { OfferKind, View } from '@/api/types'
import { wasDeclined, whoOffers } from './news'

const game = (changes: Partial<View>) =>
  sampleView({ opponent: 'friend', seats: [0], moves: ['a1', 'a2'], ...changes })

test("an offer is one's own, the opponent's, or to a watcher nobody's", () => {
  const offers = [{ kind: 'draw' as const, seat: 0 }]
  const seen = [[0], [1], []].map((seats) => whoOffers(game({ offers, seats }), 'draw'))
  expect(seen).toEqual(['you', 'opponent', null])
})

test.each<[OfferKind, number, Partial<View>, boolean]>([
  ['draw', 1, {}, true],
  ['draw', 1, { moves: ['a1', 'a2', 'a3'] }, true],
  ['draw', 1, { outcome: { winner: null, reason: 'agreed' } }, false],
  ['takeback', 1, { moves: ['a1', 'a2', 'a3'] }, true],
  ['takeback', 0, { moves: ['a1', 'a2', 'a3'] }, false],
  ['takeback', 1, { moves: [] }, false],
  ['rematch', 1, {}, true],
  ['rematch', 1, { rematch: 'g2' }, false],
])('a %s offered with seat %i to move, and then %j: declined is %s', (kind, mover, changes, declined) => {
  const before = game({ offers: [{ kind, seat: 0 }], to_act: [mover] })
  expect(wasDeclined(game(changes), before, kind)).toBe(declined)
})
