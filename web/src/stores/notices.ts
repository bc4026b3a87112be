import { defineStore } from 'pinia'
import { ref } from 'vue'
import { errorText } from '@/i18n'

/** Long enough to read a sentence of this length slowly. */
const readingTimeMs = (text: string): number => 3_000 + 50 * text.length
const ANNOUNCEMENTS_KEPT = 3

interface Line {
  key: number
  text: string
}

/** Short words to the visitor: `show` for everyone, `announce` for screen readers alone. */
export const useNotices = defineStore('notices', () => {
  const notice = ref<Line | null>(null)
  const announcements = ref<Line[]>([])
  let key = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function show(text: string): void {
    notice.value = { key: key++, text }
    clearTimeout(timer)
    timer = setTimeout(() => (notice.value = null), readingTimeMs(text))
  }

  function showError(error: unknown): void {
    show(errorText(error))
  }

  function announce(text: string): void {
    announcements.value = [...announcements.value, { key: key++, text }].slice(-ANNOUNCEMENTS_KEPT)
  }

  function clear(): void {
    notice.value = null
    announcements.value = []
  }

  return { notice, announcements, clear, show, showError, announce }
})
