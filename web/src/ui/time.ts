import { onScopeDispose, ref, watchEffect, type Ref } from 'vue'

const TICK_MS = 100

/** The time, kept fresh while `running`. Timers subtract timestamps, so a background tab cannot make them drift. */
export function useNow(running: () => boolean): Ref<number> {
  const now = ref(Date.now())
  let timer: ReturnType<typeof setInterval> | undefined
  watchEffect(() => {
    clearInterval(timer)
    if (running()) timer = setInterval(() => (now.value = Date.now()), TICK_MS)
  })
  onScopeDispose(() => clearInterval(timer))
  return now
}

/** `1:05`, or `1:01:05` from an hour on. */
export function clockText(ms: number): string {
  const total = Math.max(0, Math.floor(ms / 1000))
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60]
  const pad = (part: number): string => String(part).padStart(2, '0')
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** "5 minutes ago", or a date once it is more than a week. */
export function agoText(thenMs: number, nowMs: number, language: string): string {
  const age = nowMs - thenMs
  if (age > 7 * UNITS[0][1]) return new Date(thenMs).toLocaleDateString(language, { dateStyle: 'medium' })
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' })
  const unit = UNITS.find(([, ms]) => age >= ms)
  return unit ? format.format(-Math.floor(age / unit[1]), unit[0]) : format.format(0, 'second')
}
