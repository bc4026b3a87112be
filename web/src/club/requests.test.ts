import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, type EffectScope } from 'vue'
import { HallError } from '@/api/transport'
import { useAnswer } from './requests'

let scope: EffectScope
let hidden: boolean

function poll(load: () => Promise<number>, options = {}) {
  const polled = scope.run(() => useAnswer(load, { everyMs: 1000, ...options }))
  if (!polled) throw new Error('the scope has stopped')
  return polled
}

function counter() {
  let count = 0
  return vi.fn(async () => ++count)
}

beforeEach(() => {
  vi.useFakeTimers()
  scope = effectScope()
  hidden = false
  vi.spyOn(document, 'hidden', 'get').mockImplementation(() => hidden)
})

afterEach(() => {
  scope.stop()
  vi.useRealTimers()
})

test('polling ends with the final answer', async () => {
  const { answer } = poll(counter(), { final: (count: number) => count === 3 })
  await vi.advanceTimersByTimeAsync(9000)
  expect(answer.value).toBe(3)
})

test('polling ends with its page', async () => {
  const load = counter()
  poll(load)
  scope.stop()
  await vi.advanceTimersByTimeAsync(9000)
  expect(load).toHaveBeenCalledOnce()
})

test('a hidden tab asks nothing, and asks at once when it is shown', async () => {
  const { answer } = poll(counter())
  hidden = true
  await vi.advanceTimersByTimeAsync(9000)
  expect(answer.value).toBe(1)
  hidden = false
  document.dispatchEvent(new Event('visibilitychange'))
  await vi.advanceTimersByTimeAsync(0)
  expect(answer.value).toBe(2)
})

test.each([
  ['unreachable', 2],
  ['not-found', 1],
])('after %s the last answer stays, and a second later it is %i', async (code, later) => {
  const load = counter()
  const { answer, failure } = poll(load)
  load.mockRejectedValueOnce(new HallError(code, ''))
  await vi.advanceTimersByTimeAsync(1000)
  expect([answer.value, failure.value]).toEqual([1, expect.objectContaining({ code })])
  await vi.advanceTimersByTimeAsync(1000)
  expect(answer.value).toBe(later)
})

test('a slow poll does not undo the answer to a later press', async () => {
  const { answer, replace } = poll(() => new Promise((resolve) => setTimeout(resolve, 500, 1)))
  replace(7)
  await vi.advanceTimersByTimeAsync(600)
  expect(answer.value).toBe(7)
})
