import { expect, test } from 'vitest'
import { keyOf, lineKey } from './line'

test('keys stay as they were stored', () => {
  // FNV-1a of the one byte "1".
  expect(keyOf(1)).toBe(0xaf63ac4c86019afcn.toString(36))
  expect(lineKey({ game: 'gomoku', settings: { size: 9, rule: 'renju' }, moves: ['e5'] })).toBe(
    keyOf(JSON.parse('["gomoku",[["rule","renju"],["size",9]],["e5"]]')),
  )
})
