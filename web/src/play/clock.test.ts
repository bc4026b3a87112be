import { expect, test } from 'vitest'
import { faceText, lowTimeMs, remainingMs } from './clock'
import { controlText } from './terms'

const CLOCK = { initial_s: 60, increment_s: 0, remaining_ms: [50_000, 40_000], running: 0, paused_ms: 0 }

test('only the running seat loses time, and never below zero', () => {
  expect([0, 1].map((seat) => remainingMs(CLOCK, seat, 7_000))).toEqual([43_000, 40_000])
  expect(remainingMs(CLOCK, 0, 3_600_000)).toBe(0)
})

test('a paused clock stands until its pause is over', () => {
  const paused = { ...CLOCK, paused_ms: 5_000 }
  expect([-50, 4_000, 7_000].map((age) => remainingMs(paused, 0, age))).toEqual([50_000, 50_000, 48_000])
})

test('the face shows tenths in the last ten seconds, and zero only at zero', () => {
  const faces = [300_000, 59_001, 9_950, 9_900, 1, 0].map(faceText)
  expect(faces).toEqual(['5:00', '1:00', '0:10', '0:09.9', '0:00.1', '0:00.0'])
})

test('low time depends on the clock', () => {
  const thresholds = [60, 240, 3600].map((initial_s) => lowTimeMs({ ...CLOCK, initial_s }))
  expect(thresholds).toEqual([10_000, 30_000, 60_000])
})

test('a time control is named in minutes and seconds', () => {
  const controls = [{ initial_s: 300, increment_s: 3 }, { initial_s: 30 }, { initial_s: 20 }]
  expect(controls.map(controlText)).toEqual(['5+3', '0.5+0', '0.33+0'])
})
