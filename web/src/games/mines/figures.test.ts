import { expect, test } from 'vitest'
import { sampleView } from '@/api/sample'
import { wholePercent } from '@/ui/percent'
import { secondsText, whyUncounted } from './figures'
import { categoryText } from './sizes'

test('times are cut to the hundredth', () => {
  expect([0, 290, 9999, 61_005].map(secondsText)).toEqual(['0.00', '0.29', '9.99', '61.00'])
})

test('only a certainty is 0 or 100', () => {
  expect([0, 1e-9, 1 / 3, 0.9999, 1].map(wholePercent)).toEqual([0, 1, 33, 99, 100])
})

test.each([
  [[], undefined],
  [['odds'], 'odds'],
  [['hint', 'known-position'], 'known-position'],
  [['something-new'], 'other'],
])('a game with the aids %j is left out for: %s', (aids, reason) => {
  expect(whyUncounted(sampleView({ aids }))).toBe(reason)
})

test('categories are named as the form names them', () => {
  expect(['9x9/10 no-guess', '8x5/7'].map(categoryText)).toEqual(['Beginner · No guessing', '8×5, 7 mines'])
})
