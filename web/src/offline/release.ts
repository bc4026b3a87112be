import type { Hall } from '@/api/types'

export type PythonPart = 'runtime' | 'library' | 'sources'

/** What `banmen publish` writes into the page, so that it is known before Python has loaded. */
interface Release {
  id: string
  hall: Hall
  /** The newest format of saved games that this release reads. */
  format: number
  summary_keys: string[]
  reply_pause_ms: number
  python: Record<PythonPart, { path: string; bytes: number }>
}

export const release: Release = JSON.parse(document.getElementById('release')?.textContent ?? '')
export const siteUrl = new URL('.', document.baseURI).href
