import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Gestures, LONG_PRESS_MS, type Pointer } from './gestures'

let done: string[]
let gestures: Gestures

const mouse = (buttons: number, more: Partial<Pointer> = {}): Pointer => ({
  pointerId: 1,
  pointerType: 'mouse',
  buttons,
  ctrlKey: false,
  metaKey: false,
  clientX: 0,
  clientY: 0,
  ...more,
})
const finger = (pointerId: number, clientX = 0): Pointer =>
  mouse(1, { pointerType: 'touch', pointerId, clientX })

beforeEach(() => {
  vi.useFakeTimers()
  done = []
  gestures = new Gestures(
    (gesture, cell) => done.push(`${gesture} ${cell}`),
    () => {},
  )
})
afterEach(() => vi.useRealTimers())

test.each<[string, number[], string[]]>([
  ['left', [1], ['press a']],
  ['right', [2], ['flag a']],
  ['middle', [4], ['chord a']],
  ['both, right released first', [1, 3, 1], ['chord a']],
  ['both, left released first', [1, 3, 2], ['chord a']],
  ['right held, then left', [2, 3, 2], ['flag a', 'chord a']],
])('mouse buttons: %s', (_name, [first = 0, ...later], expected) => {
  gestures.down(mouse(first), 'a')
  for (const buttons of later) gestures.move(mouse(buttons), 'a')
  gestures.up(mouse(0), 'a')
  expect(done).toEqual(expected)
})

test('a cell opens where the button is released, and nowhere off the board', () => {
  gestures.down(mouse(1), 'a')
  gestures.up(mouse(0), 'b')
  gestures.down(mouse(1), 'a')
  gestures.up(mouse(0), undefined)
  expect(done).toEqual(['press b'])
})

test.each(['ctrlKey', 'metaKey'])('a click with %s flags once, whatever events follow it', (key) => {
  gestures.down(mouse(1, { [key]: true }), 'a')
  gestures.activate('flag', 'a', true)
  gestures.up(mouse(0, { [key]: true }), 'a')
  gestures.activate('flag', 'a', true)
  expect(done).toEqual(['flag a'])
})

test('a click after a Ctrl+click that reported no release still opens', () => {
  gestures.down(mouse(1, { ctrlKey: true }), 'a')
  gestures.down(mouse(1), 'b')
  gestures.up(mouse(0), 'b')
  expect(done).toEqual(['flag a', 'press b'])
})

test("a long press acts once, despite the browser's own menu event", () => {
  gestures.down(finger(1), 'a')
  vi.advanceTimersByTime(LONG_PRESS_MS + 2_000)
  gestures.activate('flag', 'a', true)
  gestures.up(finger(1), 'a')
  gestures.activate('press', 'a', true)
  expect(done).toEqual(['hold a'])
})

test('neither a pan nor a pinch touches a cell', () => {
  gestures.down(finger(1), 'a')
  gestures.move(finger(1, 40), 'b')
  gestures.up(finger(1, 40), 'b')
  gestures.down(finger(2), 'a')
  gestures.down(finger(3), 'b')
  vi.advanceTimersByTime(LONG_PRESS_MS)
  gestures.up(finger(2), 'a')
  gestures.up(finger(3), 'b')
  expect(done).toEqual([])
})

test("a screen reader's click needs no pointer", () => {
  gestures.activate('press', 'a', false)
  expect(done).toEqual(['press a'])
})
