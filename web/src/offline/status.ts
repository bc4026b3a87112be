import { reactive } from 'vue'

/** What the banner tells. */
export const status = reactive({
  python: 'loading' as 'loading' | 'ready' | 'failed',
  /** The share of Python's files that has arrived, from 0 to 1. */
  downloaded: 0,
  /** Whether the visitor has asked for something that needs Python. */
  wanted: false,
  /** Whether a game has changed that the browser would not store. */
  unsaved: false,
  newRelease: false,
})
