import { onScopeDispose, shallowRef } from 'vue'
import { addMessages } from '@/i18n'
import words from './words.lazy'

addMessages(words)

/** Something that a page waits for. Loading it again, or leaving the page, aborts the load under way. */
export function useLoading<Value>(work: (signal: AbortSignal) => Promise<Value>) {
  const value = shallowRef<Value>()
  const failure = shallowRef<unknown>()
  let stop: AbortController | undefined

  async function load(): Promise<void> {
    stop?.abort()
    const { signal } = (stop = new AbortController())
    failure.value = undefined
    try {
      const found = await work(signal)
      if (!signal.aborted) value.value = found
    } catch (error) {
      if (!signal.aborted) [value.value, failure.value] = [undefined, error]
    }
  }

  onScopeDispose(() => stop?.abort())
  void load()
  return { value, failure, load }
}
