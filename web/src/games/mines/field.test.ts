import { expect, test } from 'vitest'
import { moveFor, withPendingFlags } from './field'
import type { Gesture } from './gestures'

const BOARD = ['.F10']

test.each<[Gesture, boolean, (string | undefined)[]]>([
  ['press', false, ['open 0,0', undefined, 'chord 2,0', undefined]],
  ['press', true, ['flag 0,0', 'unflag 1,0', 'chord 2,0', undefined]],
  ['hold', false, ['flag 0,0', 'unflag 1,0', undefined, undefined]],
  ['hold', true, ['open 0,0', undefined, undefined, undefined]],
  ['flag', true, ['flag 0,0', 'unflag 1,0', undefined, undefined]],
])('%s with flag mode %s, on a covered cell, a flag, a number and a blank', (gesture, flagMode, moves) => {
  expect([0, 1, 2, 3].map((x) => moveFor(gesture, `${x},0`, BOARD, flagMode))).toEqual(moves)
})

test('pending flags show in order, and never on an open cell', () => {
  expect(withPendingFlags(BOARD, ['flag 0,0', 'unflag 1,0', 'flag 2,0', 'open 1,0'])).toEqual(['F.10'])
  expect(withPendingFlags(BOARD, ['flag 0,0', 'unflag 0,0'])).toEqual(BOARD)
})
