import { expect, test } from 'vitest'
import { axisTicks } from './axis'

test.each([
  [0, 100, [0, 50, 100]],
  [1432, 1611, [1400, 1450, 1500, 1550, 1600, 1650]],
  [0.12, 0.47, [0.1, 0.2, 0.3, 0.4, 0.5]],
  [1500, 1500, [1500, 1600]],
  [0, 0, [0, 0.5]],
])('the axis from %d to %d is %j', (low, high, ticks) => {
  expect(axisTicks(low, high)).toEqual(ticks)
})
