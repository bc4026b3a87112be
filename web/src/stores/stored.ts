import { ref, watch, type Ref } from 'vue'

/** Sites on one origin, as on GitHub Pages, keep their choices apart by path. */
export const storageKey = (name: string): string =>
  `banmen:${new URL('.', document.baseURI).pathname}:${name}`

/** A ref that is kept in the browser. Where storage is full, disabled or holds nonsense, it is a plain ref. */
export function stored<Value>(name: string, fallback: Value, valid: (value: unknown) => boolean): Ref<Value> {
  const value = ref(fallback) as Ref<Value>
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(storageKey(name)) ?? '')
    if (valid(saved)) value.value = saved as Value
  } catch {
    // Nothing usable was saved.
  }
  const save = (): void => {
    try {
      localStorage.setItem(storageKey(name), JSON.stringify(value.value))
    } catch {
      // The choice then lasts for this visit.
    }
  }
  watch(value, save, { deep: true })
  return value
}
