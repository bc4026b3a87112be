import { expect, test } from 'vitest'
import { agoText, clockText } from './time'

test('clocks', () => {
  expect([-5, 999, 65_000, 3_665_000].map(clockText)).toEqual(['0:00', '0:00', '1:05', '1:01:05'])
})

test('ages, also when the two clocks disagree', () => {
  const ages = [-90_000, 30_000, 300_000, 86_400_000]
  expect(ages.map((age) => agoText(0, age, 'en'))).toEqual(['now', 'now', '5 minutes ago', 'yesterday'])
})
